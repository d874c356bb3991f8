#include "base/text.h"
#include "catalogs/mail.h"
#include "cli/commands.h"
#include "cli/mail_task.h"
#include "host/folder/links.h"
#include "mail/context/address.h"
#include "mail/outbox/notifications.h"
#include "mail/outbox/seats.h"
#include "mail/outbox/waiting_list.h"

typedef struct {
    char *email, *name, *language, *character;
} Details;

static void details_clear(Details *details)
{
    g_free(details->email);
    g_free(details->name);
    g_free(details->language);
    g_free(details->character);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Details, details_clear)

typedef enum { ADD, REPLACE, SET, PASSWORD, COMPUTER, FREE, LINK, ACTION_COUNT } Action;

static const char *const action_names[ACTION_COUNT] = {"add",      "replace", "set", "password",
                                                       "computer", "free",    "link"};

typedef struct {
    Action action;
    const char *id;
    const Details *details;
} Errand;

static void print_seat(const MailContext *context, int32_t seat, GString *out)
{
    const Player *player = folder_player(context->folder, seat);
    Substitute substitute = substitute_of(context->folder, seat);
    g_string_append_printf(out, "%s: %s, %s, %s", player->id, player->name,
                           controller_names[player->controller], language_codes[player->language]);
    if (player->email)
        g_string_append_printf(out, ", %s", player->email);
    if (player->away_until >= mail_context_next_turn(context))
        g_string_append_printf(out, ", away until turn %d", player->away_until);
    if (substitute.email)
        g_string_append_printf(out, ", substitute %s until turn %d", substitute.email,
                               substitute.last_turn);
    if (waiting_list_is_free(context, seat))
        g_string_append(out, ", free for the waiting list");
    g_string_append_c(out, '\n');
}

static bool list_seats(MailContext *context, Call *call, const void *data G_GNUC_UNUSED,
                       GError **error G_GNUC_UNUSED)
{
    for (int32_t seat = 0; seat < context->folder->setup.seat_count; seat++)
        print_seat(context, seat, call->out);
    waiting_list_print(context, call->out);
    return true;
}

static int32_t find_seat(const MailContext *context, const Errand *errand, GError **error)
{
    if (errand->action != ADD)
        return roster_need(context->folder->roster, errand->id, error);
    int32_t seat = seat_first_open(context);
    if (seat == NO_SEAT)
        fail(error, "no seat is open: `replace` gives a computer's or a player's seat to another");
    return seat;
}

static bool print_link(MailContext *context, Call *call, const void *errand, GError **error)
{
    int32_t seat = find_seat(context, errand, error);
    if (seat == NO_SEAT)
        return false;
    const char *base = context->settings.web_url;
    g_autofree char *url = link_url(context->folder, base ? base : "http://" LINK_DEFAULT_LISTEN,
                                    (LinkHolder){.seat = seat});
    if (!url)
        return db_ok(context->db, error) && fail(error, "no person plays %s, so it has no link",
                                                 folder_player(context->folder, seat)->id);
    g_string_append_printf(call->out, "%s\n", url);
    return true;
}

static bool read_language(const Game *game, const char *code, Language *language, GError **error)
{
    int choice = (int)*language;
    if (!cli_choice("--language", code, language_codes, LANGUAGE_COUNT, &choice, error))
        return false;
    *language = (Language)choice;
    return game_speaks(game, *language) ||
           fail(error, "%s is not played in %s", game->name, language_codes[choice]);
}

static bool check_address(const MailContext *context, int32_t seat, const char *email,
                          GError **error)
{
    int32_t holder = email ? seat_recipient_at(context, email).seat : NO_SEAT;
    return holder == NO_SEAT || holder == seat ||
           fail(error, "%s already gets the reports of %s", email,
                folder_player(context->folder, holder)->id);
}

static bool seat_person(MailContext *context, int32_t seat, const Errand *errand, GError **error)
{
    const Details *details = errand->details;
    Player player = errand->action == ADD ? seat_named(context, seat, details->name)
                                          : *folder_player(context->folder, seat);
    if (!read_language(context->folder->game, details->language, &player.language, error) ||
        !check_address(context, seat, details->email, error))
        return false;
    player.name = details->name ? details->name : player.name;
    if (errand->action != SET) {
        player.email = details->email;
        seat_hand_to_person(context, seat, player);
        return true;
    }
    seat_update(context, seat, &player);
    if (details->email)
        seat_change_address(context, seat, details->email);
    return true;
}

static bool seat_computer(MailContext *context, int32_t seat, const char *name, GError **error)
{
    const char *const *characters = context->folder->game->characters;
    int choice = 0;
    if (!cli_choice("--character", name, characters, game_character_count(context->folder->game),
                    &choice, error))
        return false;
    seat_hand_to_computer(context, seat, characters[choice]);
    return true;
}

static void tell_if_unseated(MailContext *context, Recipient former, const char *name)
{
    if (address_equal(former.email, seat_recipient(context, former.seat).email))
        return;
    former.seat = NO_SEAT;
    queue_note(context, former, &MAIL_SUBJECT_UNSEATED, PHRASE(&MAIL_UNSEATED, name));
}

static bool change_seat(MailContext *context, Call *call, const void *data, GError **error)
{
    const Errand *errand = data;
    int32_t seat = find_seat(context, errand, error);
    if (seat == NO_SEAT)
        return false;
    Recipient former = seat_recipient(context, seat);
    const char *name = folder_player(context->folder, seat)->name;
    bool to_computer = errand->action == COMPUTER || errand->action == FREE;
    if (errand->action == PASSWORD)
        seat_renew_password(context, seat);
    else if (to_computer ? !seat_computer(context, seat, errand->details->character, error)
                         : !seat_person(context, seat, errand, error))
        return false;
    if (errand->action != SET)
        tell_if_unseated(context, former, name);
    if (errand->action == FREE)
        waiting_list_set_free(context, seat, true);
    if (errand->action <= REPLACE && notifications_give_newcomer_time(context)) {
        g_string_append(call->out,
                        "The deadline is put off, so that the newcomer has at least a day.\n");
        mail_context_say_deadline(context, LANGUAGE_EN, call->out);
    }
    print_seat(context, seat, call->out);
    if (errand->action != SET && !to_computer)
        g_string_append(call->out,
                        folder_player(context->folder, seat)->email
                            ? "A welcome with the new password goes out at the next cron or send.\n"
                            : "The new password is in the seat's order block, in reports/.\n");
    return true;
}

static void tidy(char **argument)
{
    g_autofree char *typed = *argument;
    *argument = text_line_of_bytes(typed);
}

/* After the action come the seat's id, except for `add`, and for a newcomer his address. */
static bool read_errand(const Call *call, Details *details, Errand *errand, GError **error)
{
    int action = 0;
    if (!cli_choice("the action", call->operands[1], action_names, ACTION_COUNT, &action, error))
        return false;
    char **rest = call->operands + 2;
    *errand = (Errand){.action = (Action)action, .details = details};
    if (errand->action != ADD && !(errand->id = *rest++))
        return fail_as(error, FAILURE_USAGE, "the seat's id is missing");
    if (*rest && errand->action <= REPLACE && !details->email)
        details->email = g_strdup(*rest++);
    if (*rest)
        return fail_as(error, FAILURE_USAGE, "one argument too many");

    tidy(&details->email);
    tidy(&details->name);
    if (details->email && !email_is_valid(details->email))
        return fail_as(error, FAILURE_USAGE, "\"%s\" is not a bare address", details->email);
    if (details->name && (!*details->name || text_width(details->name) > NAME_MAX_WIDTH))
        return fail_as(error, FAILURE_USAGE, "a name has 1 to %d characters", NAME_MAX_WIDTH);
    bool personal = details->email || details->name || details->language;
    return ((!personal || errand->action <= SET) &&
            (!details->character || errand->action == COMPUTER)) ||
           fail_as(error, FAILURE_USAGE, "an option does not go with %s", action_names[action]);
}

static bool run(Call *call, GError **error)
{
    g_auto(Details) details = {0};
    const GOptionEntry options[] = {
        CLI_TEXT("email", &details.email, "ADDRESS", "where the player's mail goes"),
        CLI_TEXT("name", &details.name, "NAME", "the name that other players see"),
        CLI_TEXT("language", &details.language, "CODE", "of mail and reports: en, fr or ru"),
        CLI_TEXT("character", &details.character, "NAME", "how the computer plays"),
        {0},
    };
    if (!cli_parse(call, options, error))
        return false;
    if (call->operand_count == 1)
        return cli_run_mail_task(call, ACCESS_READ, list_seats, NULL, error);
    Errand errand;
    if (!read_errand(call, &details, &errand, error))
        return false;
    return errand.action == LINK ? cli_run_mail_task(call, ACCESS_READ, print_link, &errand, error)
                                 : cli_commit_mail_task(call, change_seat, &errand, error);
}

const Command player_command = {
    .name = "player",
    .usage = "DIR [add [ADDRESS] | replace ID [ADDRESS] | set ID | password ID | computer ID | "
             "free ID | link ID] "
             "[OPTION...]",
    .summary = "List the seats, or change who holds one",
    .details = "add gives an open seat to a newcomer, and replace any seat: he gets a new password "
               "and a welcome, and the former holder's password, substitute and mailed orders are "
               "dropped. set changes a player's address, name or language. password makes a new "
               "one and sends the welcome again. computer hands the seat to the computer, and free "
               "does so until somebody from the waiting list takes it. link prints the "
               "address of the player's private page, which `serve` shows; a new password ends it.",
    .min_operands = 1,
    .max_operands = 4,
    .run = run,
};
