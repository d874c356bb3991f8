/* Finds a domain in a list of contacts, which rise by the id that each begins with. */
#pragma once

#include "base/array.h"
#include "empire/model/types.h"

/* Only the ids that the list lacks can move a domain away from the index of its own id, so the
 * search is short where nearly all have met. NULL if it is not there. */
static inline void *contact_search(const void *list, int32_t count, size_t size, DomainId domain)
{
    if (count == 0 || domain < 0)
        return NULL;
    DomainId highest = G_STRUCT_MEMBER(const DomainId, list, (size_t)(count - 1) * size);
    int32_t lacking = MAX(highest, count - 1) - (count - 1);
    int32_t first = MAX(domain - lacking, 0);
    int32_t last = MIN(domain, count - 1);
    if (first > last)
        return NULL;
    return array_find((const char *)list + (size_t)first * size, (size_t)(last - first) + 1, size,
                      domain);
}
