/* The host's small games, given a Maildir and an outbox, and played at any time that a test names.
 * Texts last as those of support.h do. */
#pragma once

#include "host/fixture.h"

#include "host/schedule/schedule.h"
#include "mail/parse/parsed_mail.h"

#define GAME_ADDRESS "game@example.org"
#define MASTER_MAIL "master@example.org"
#define VEGA_MAIL "vega@example.org"
#define ALTAIR_MAIL "altair@example.org"
#define STRANGER "stranger@example.net"
#define DAILY "schedule: {days: daily, hour: '20:00', zone: Europe/Paris}\n"

typedef struct {
    const char *dir;
    const char *maildir;
    int64_t now;  /* starts at the real time, so that the command may be used too */
    int64_t seen; /* the last mail that post_sent has given */
} Season;

/* Sets the mail up, with more `settings`, and runs a first cron. */
Season post_open(const char *dir, const char *settings);
void post_configure(const Season *post, const char *settings);

/* A whole mail. `headers` may be "", and `age` is in seconds. */
const char *post_mail(const Season *post, const char *from, const char *headers, const char *body,
                      int age);
/* Puts it in the Maildir, and gives its path. */
const char *post_drop(const Season *post, const char *mail);
size_t post_waiting(const Season *post);
/* As `receive` does, but without waiting for the lock. */
bool post_receive(const Season *post, const char *mail);

typedef struct {
    int status;
    const char *alarms;
} CronOutcome;

/* `dirs` is NULL-ended. */
CronOutcome post_cron_of(const char *const *dirs, int64_t now);
CronOutcome post_cron(const Season *post);
/* A cron that must have no problem. It gives post_sent. */
const char *post_tick(Season *post);
/* The same once a mail has come. */
const char *post_write(Season *post, const char *from, const char *body);
/* The same at the deadline. */
const char *post_next_turn(Season *post);
int64_t post_deadline(const Season *post);

/* What has been sent since the last call: "vega:receipt altair:report". */
const char *post_sent(Season *post);
/* The last mail for an address, read from outbox/. The caller frees it. */
ParsedMail *post_last(const Season *post, const char *to);
const char *post_last_raw(const Season *post, const char *to);
const char *post_last_body(const Season *post, const char *to);
/* The line that confirms the last code sent to an address. */
const char *post_confirmation(const Season *post, const char *to);
/* What was made of the last mail, then the key of its refusal if it had one. */
const char *post_outcome(const Season *post);

const char *block_of(const char *id, const char *password, const char *lines);
const char *vega_block(const char *lines);
/* Orders that the rules accept from vega, marked so as to be told from others. */
const char *vega_orders(const Season *post, const char *mark);
/* The text of the orders held for a seat and turn, or "". */
const char *post_held(const Season *post, int32_t seat, int32_t turn);
