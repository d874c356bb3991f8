/* Requests: the lines of a mail that are for the host rather than the game, in any language. */
#pragma once

#include "base/keyword_match.h"
#include "mail/requests/reply.h"

enum { REQUESTS_A_MAIL = 10 };

typedef struct RequestKind RequestKind;

typedef struct {
    const RequestKind *kind;
    Language language; /* of its keyword */
    GStrv words;       /* those after the keyword, as typed */
    char *body;        /* of a letter */
    bool names_game;   /* the one that it was read for; that name is not among its words */
    char *other_game;  /* a last word that can only be the name of another game, or NULL */
} Request;

void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)

/* The request that opens a mail or follows its quoted text, after any short greeting; or else the
 * one that is its subject; or NULL. */
Request *request_of_mail(const ParsedMail *parsed, const Folder *folder);
/* The request that one line of a mail is, or NULL. */
Request *request_of_line(const char *text, const Folder *folder);
/* Removes a block's requests and returns them. */
GPtrArray *requests_take(Block *block, const Folder *folder);

/* Who answers a request that names no game, where several share an address. */
typedef enum {
    SCOPE_ANY_GAME,  /* they would all say the same */
    SCOPE_OWN_GAMES, /* each that the sender plays in; a stranger is asked which he means */
    SCOPE_NEW_GAME,  /* one that he does not play in; he is asked which if several have seats */
} RequestScope;

RequestScope request_scope(const Request *request);
/* Whether this game answers it from an unknown address. */
bool request_admits_stranger(const Request *request, const MailContext *context,
                             const char *sender);
/* Does nothing once the sender has had all his answers for the day. */
void request_serve(const Request *request, Reply *reply);

/* Reads the request's word at `index` as a number, or refuses the request. */
bool request_number(const Request *request, Reply *reply, size_t index, int32_t low, int32_t high,
                    int32_t *number);
