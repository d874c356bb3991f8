/* Requests to a website, with no socket. Texts last as those of support.h do. */
#pragma once

#include "mail/post.h"

#include "web/website.h"

#define WEB_HOST "games.example.org"
#define WEB_URL "https://" WEB_HOST
#define WEB "web: {url: '" WEB_URL "'}\n"

typedef struct {
    HttpStatus status;
    const char *body, *location;
    bool again;
} Answer;

Website *website_of(const char *dir, bool solo);
/* What websites have told the game master since the last call. */
const char *website_alarms(void);

/* The request's path may have a query. It comes from 127.0.0.1 and now, unless it says otherwise.
 */
Answer visit(Website *website, HttpRequest request);
Answer visit_get(Website *website, const char *link, const char *rest);
Answer visit_post(Website *website, const char *link, const char *rest, const char *body);
/* The body that the text form would post. */
const char *form_with(const char *orders);

/* The path of a link. */
const char *link_of(const char *dir, int32_t seat);
const char *substitute_link_of(const char *dir, int32_t seat);
const char *token_in(const char *link);
/* Without the mails that would. */
void appoint_substitute(const char *dir, int32_t seat, const char *email, int32_t last_turn);

#define assert_answer(answer, status, part) check_answer(answer, status, part, __FILE__, __LINE__)
void check_answer(Answer answer, HttpStatus status, const char *part, const char *file, int line);
