/* What has a daily limit for each seat. A count starts again a day after it began. Failures are
 * kept by the Db. */
#pragma once

#include "mail/context/mail_context.h"

typedef enum { DAILY_WRONG_PASSWORDS, DAILY_LETTER_CHARACTERS, DAILY_TOPIC_COUNT } DailyTopic;

int64_t daily_count(const MailContext *context, int32_t seat, DailyTopic topic);
void daily_count_add(MailContext *context, int32_t seat, DailyTopic topic, int64_t more);
