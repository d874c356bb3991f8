#include "mail/context/daily_counts.h"

static const char *const topic_names[DAILY_TOPIC_COUNT] = {"wrong_passwords", "letter_characters"};

int64_t daily_count(const MailContext *context, int32_t seat, DailyTopic topic)
{
    return db_integer(context->db,
                      "SELECT count FROM daily_counts WHERE seat = ? AND topic = ? AND since > ?",
                      DB_INT(seat), DB_TEXT(topic_names[topic]), DB_INT(context->now - DAY));
}

void daily_count_add(MailContext *context, int32_t seat, DailyTopic topic, int64_t more)
{
    db_run(context->db,
           "INSERT INTO daily_counts VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE"
           " SET count = iif(since > ?5, count, 0) + ?4, since = iif(since > ?5, since, ?3)",
           DB_INT(seat), DB_TEXT(topic_names[topic]), DB_INT(context->now), DB_INT(more),
           DB_INT(context->now - DAY));
}
