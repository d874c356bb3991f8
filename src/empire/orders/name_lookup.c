#include "empire/orders/name_lookup.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum { MAX_SPELLINGS = 100, NAMES_CHUNK = 1024 };

/* The tables map a folded name to its record in the view, and are built on first use. A star is
 * found through its constellation, so no star's name is ever folded. */
struct NameLookup {
    const View *view;
    GHashTable *sectors, *constellations, *contacts;
    GStringChunk *names;
    GString *scratch;
    int32_t spellings;
};

NameLookup *name_lookup_new(const View *view)
{
    NameLookup *lookup = g_new(NameLookup, 1);
    *lookup = (NameLookup){
        .view = view, .names = g_string_chunk_new(NAMES_CHUNK), .scratch = g_string_new(NULL)};
    return lookup;
}

void name_lookup_free(NameLookup *lookup)
{
    g_clear_pointer(&lookup->sectors, g_hash_table_unref);
    g_clear_pointer(&lookup->constellations, g_hash_table_unref);
    g_clear_pointer(&lookup->contacts, g_hash_table_unref);
    g_string_chunk_free(lookup->names);
    g_string_free(lookup->scratch, TRUE);
    g_free(lookup);
}

/* A name that two records share stands for neither. */
static void enter(NameLookup *lookup, GHashTable *table, const char *name, const void *record)
{
    text_append_folded(g_string_truncate(lookup->scratch, 0), name);
    char *folded = g_string_chunk_insert(lookup->names, lookup->scratch->str);
    if (!g_hash_table_insert(table, folded, (void *)record))
        g_hash_table_insert(table, folded, NULL);
}

static GHashTable *sectors(NameLookup *lookup)
{
    const View *view = lookup->view;
    if (!lookup->sectors) {
        lookup->sectors = g_hash_table_new(g_str_hash, g_str_equal);
        EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
            enter(lookup, lookup->sectors, sector->name, sector);
    }
    return lookup->sectors;
}

static GHashTable *constellations(NameLookup *lookup)
{
    const View *view = lookup->view;
    if (!lookup->constellations) {
        lookup->constellations = g_hash_table_new(g_str_hash, g_str_equal);
        EACH_IN (const KnownConstellation, known, view->constellations, view->constellation_count)
            enter(lookup, lookup->constellations, known->name, known);
    }
    return lookup->constellations;
}

static GHashTable *contacts(NameLookup *lookup)
{
    const View *view = lookup->view;
    if (!lookup->contacts) {
        lookup->contacts = g_hash_table_new(g_str_hash, g_str_equal);
        EACH_IN (const Contact, contact, view->contacts, view->contact_count)
            enter(lookup, lookup->contacts, view->domains[contact->domain].name, contact);
    }
    return lookup->contacts;
}

const KnownSector *name_lookup_sector(NameLookup *lookup, const char *folded)
{
    return g_hash_table_lookup(sectors(lookup), folded);
}

const KnownConstellation *name_lookup_constellation(NameLookup *lookup, const char *folded)
{
    return g_hash_table_lookup(constellations(lookup), folded);
}

DomainId name_lookup_domain(NameLookup *lookup, const char *folded)
{
    const View *view = lookup->view;
    for (DomainId domain = 0; domain < view->domain_count; domain++)
        if (strcmp(view->domains[domain].id, folded) == 0)
            return domain;
    const Contact *contact = g_hash_table_lookup(contacts(lookup), folded);
    return contact ? contact->domain : NONE;
}

static bool may_spell(NameLookup *lookup)
{
    return lookup->spellings++ < MAX_SPELLINGS;
}

static const void *nearest(NameLookup *lookup, GHashTable *table, const char *folded)
{
    if (!may_spell(lookup))
        return NULL;
    Speller speller = speller_for(folded);
    GHashTableIter names;
    g_hash_table_iter_init(&names, table);
    for (void *name = NULL; g_hash_table_iter_next(&names, &name, NULL);)
        speller_offer(&speller, name, name);
    return speller.best ? g_hash_table_lookup(table, speller.best) : NULL;
}

const KnownSector *name_lookup_nearest_sector(NameLookup *lookup, const char *folded)
{
    return nearest(lookup, sectors(lookup), folded);
}

const KnownConstellation *name_lookup_nearest_constellation(NameLookup *lookup, const char *folded)
{
    return nearest(lookup, constellations(lookup), folded);
}

const char *name_lookup_nearest_contact(NameLookup *lookup, const char *folded)
{
    if (!may_spell(lookup))
        return NULL;
    const View *view = lookup->view;
    Speller speller = speller_for(folded);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count) {
        const char *id = view->domains[contact->domain].id;
        speller_offer(&speller, id, id);
    }
    return speller.best;
}
