/* Requests: the lines of a mail that are for the host rather than the game, in any language. */
#pragma once

#include "mail/requests/reply.h"

enum { REQUESTS_A_MAIL = 10 };

typedef struct RequestKind RequestKind;

typedef struct {
    const RequestKind *kind;
    Language language; /* of its keyword */
    GStrv words;       /* those after the keyword, as typed */
    char *body;        /* of a letter */
} Request;

void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)

/* The request that opens a mail or follows its quoted text, after any short greeting; or else the
 * one that is its subject; or NULL. */
Request *request_of_mail(const ParsedMail *parsed);
/* Removes a block's requests and returns them. */
GPtrArray *requests_take(Block *block);

bool request_is_join(const Request *request);
/* Whether this game answers it from an unknown address. */
bool request_admits_stranger(const Request *request, const MailContext *context,
                             const char *sender);
/* Does nothing once the sender has had all his answers for the day. */
void request_serve(const Request *request, Reply *reply);

/* Whether a typed word is a catalog's keyword in any language. */
bool word_is(const char *typed, const Message *keyword);
/* Reads the request's word at `index` as a number, or refuses the request. */
bool request_number(const Request *request, Reply *reply, size_t index, int32_t low, int32_t high,
                    int32_t *number);
