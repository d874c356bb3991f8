#include "empire/orders/gazetteer.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum { MAX_SPELLINGS = 100, NAMES_CHUNK = 1024 };

/* The tables map a folded name to its record in the view, and are built on first use. A star is
 * found through its constellation, so no star's name is ever folded. */
struct Gazetteer {
    const View *view;
    GHashTable *sectors, *constellations, *contacts;
    GStringChunk *names;
    GString *scratch;
    int32_t spellings;
};

Gazetteer *gazetteer_new(const View *view)
{
    Gazetteer *gazetteer = g_new(Gazetteer, 1);
    *gazetteer = (Gazetteer){
        .view = view, .names = g_string_chunk_new(NAMES_CHUNK), .scratch = g_string_new(NULL)};
    return gazetteer;
}

void gazetteer_free(Gazetteer *gazetteer)
{
    g_clear_pointer(&gazetteer->sectors, g_hash_table_unref);
    g_clear_pointer(&gazetteer->constellations, g_hash_table_unref);
    g_clear_pointer(&gazetteer->contacts, g_hash_table_unref);
    g_string_chunk_free(gazetteer->names);
    g_string_free(gazetteer->scratch, TRUE);
    g_free(gazetteer);
}

/* A name that two records share stands for neither. */
static void enter(Gazetteer *gazetteer, GHashTable *table, const char *name, const void *record)
{
    text_append_folded(g_string_truncate(gazetteer->scratch, 0), name);
    char *folded = g_string_chunk_insert(gazetteer->names, gazetteer->scratch->str);
    if (!g_hash_table_insert(table, folded, (void *)record))
        g_hash_table_insert(table, folded, NULL);
}

static GHashTable *sectors(Gazetteer *gazetteer)
{
    const View *view = gazetteer->view;
    if (!gazetteer->sectors) {
        gazetteer->sectors = g_hash_table_new(g_str_hash, g_str_equal);
        EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
            enter(gazetteer, gazetteer->sectors, sector->name, sector);
    }
    return gazetteer->sectors;
}

static GHashTable *constellations(Gazetteer *gazetteer)
{
    const View *view = gazetteer->view;
    if (!gazetteer->constellations) {
        gazetteer->constellations = g_hash_table_new(g_str_hash, g_str_equal);
        EACH_IN (const KnownConstellation, known, view->constellations, view->constellation_count)
            enter(gazetteer, gazetteer->constellations, known->name, known);
    }
    return gazetteer->constellations;
}

static GHashTable *contacts(Gazetteer *gazetteer)
{
    const View *view = gazetteer->view;
    if (!gazetteer->contacts) {
        gazetteer->contacts = g_hash_table_new(g_str_hash, g_str_equal);
        EACH_IN (const Contact, contact, view->contacts, view->contact_count)
            enter(gazetteer, gazetteer->contacts, view->domains[contact->domain].name, contact);
    }
    return gazetteer->contacts;
}

const KnownSector *gazetteer_sector(Gazetteer *gazetteer, const char *folded)
{
    return g_hash_table_lookup(sectors(gazetteer), folded);
}

const KnownConstellation *gazetteer_constellation(Gazetteer *gazetteer, const char *folded)
{
    return g_hash_table_lookup(constellations(gazetteer), folded);
}

DomainId gazetteer_domain(Gazetteer *gazetteer, const char *folded)
{
    const View *view = gazetteer->view;
    for (DomainId domain = 0; domain < view->domain_count; domain++)
        if (strcmp(view->domains[domain].id, folded) == 0)
            return domain;
    const Contact *contact = g_hash_table_lookup(contacts(gazetteer), folded);
    return contact ? contact->domain : NONE;
}

static bool may_spell(Gazetteer *gazetteer)
{
    return gazetteer->spellings++ < MAX_SPELLINGS;
}

static const void *nearest(Gazetteer *gazetteer, GHashTable *table, const char *folded)
{
    if (!may_spell(gazetteer))
        return NULL;
    Speller speller = speller_for(folded);
    GHashTableIter names;
    g_hash_table_iter_init(&names, table);
    for (void *name = NULL; g_hash_table_iter_next(&names, &name, NULL);)
        speller_offer(&speller, name, name);
    return speller.best ? g_hash_table_lookup(table, speller.best) : NULL;
}

const KnownSector *gazetteer_nearest_sector(Gazetteer *gazetteer, const char *folded)
{
    return nearest(gazetteer, sectors(gazetteer), folded);
}

const KnownConstellation *gazetteer_nearest_constellation(Gazetteer *gazetteer, const char *folded)
{
    return nearest(gazetteer, constellations(gazetteer), folded);
}

const char *gazetteer_nearest_contact(Gazetteer *gazetteer, const char *folded)
{
    if (!may_spell(gazetteer))
        return NULL;
    const View *view = gazetteer->view;
    Speller speller = speller_for(folded);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count) {
        const char *id = view->domains[contact->domain].id;
        speller_offer(&speller, id, id);
    }
    return speller.best;
}
