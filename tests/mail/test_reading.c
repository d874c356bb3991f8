/* From the bytes that clients send to the texts and headers of a mail. */
#include "support/support.h"

#include <string.h>

#include "base/array.h"
#include "mail/outbox/compose.h"
#include "mail/parse/arrival.h"

#define HEAD "From: =?utf-8?Q?V=C3=A9ga?= <vega@example.org>\nSubject: orders\n"
#define TYPE(type) "Content-Type: " type "\n"
#define BLOCK(orders) "DOMAINE vega pass\n" orders "\nFIN\n"
#define MULTIPART(subtype) HEAD TYPE("multipart/" subtype "; boundary=b") "\n"
#define PART(headers, text) "--b\n" headers "\n" text "\n"
#define LAST_PART "--b--\n"
#define FILE_NAMED(name) "Content-Disposition: attachment; filename=" name "\n"

static Arrival *arrival_of(const char *mail)
{
    g_autoptr(GBytes) raw = g_bytes_new(mail, strlen(mail));
    g_autoptr(GError) error = NULL;
    ParsedMail *parsed = parsed_mail_read(raw, strlen(mail), NULL, &error);
    assert_no_error(error);
    return arrival_new(raw, parsed, 0);
}

/* Those of the body's first block that is not quoted, joined by "|"; "none" without one. */
static const char *orders_in(const char *mail)
{
    g_autoptr(Arrival) arrival = arrival_of(mail);
    g_autoptr(GPtrArray) blocks = blocks_find(arrival->parsed->body, NULL);
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = blocks->pdata[i];
        g_autoptr(GString) text = g_string_new("");
        EACH (const OrderLine, line, block->lines)
            g_string_append_printf(text, "%s%s", text->len ? "|" : "", line->typed);
        if (!block->quoted)
            return format_text("%s", text->str);
    }
    return "none";
}

static Author author_with(const char *headers)
{
    g_autoptr(Arrival) arrival = arrival_of(format_text("%s\n" BLOCK("a"), headers));
    return arrival->parsed->author;
}

static Flaw flaw_of(const char *mail)
{
    g_autoptr(Arrival) arrival = arrival_of(mail);
    assert_string_equal(arrival->parsed->sender, "vega@example.org");
    return arrival->parsed->flaw;
}

static const char *repeated(const char *text, int count)
{
    g_autoptr(GString) all = g_string_new("");
    for (int i = 0; i < count; i++)
        g_string_append(all, text);
    return format_text("%s", all->str);
}

TEST(every_usual_charset_gives_the_same_text)
{
    static const struct {
        const char *label, *charset, *text;
    } cases[] = {
        {"iso-8859-1", "ISO-8859-1", "Céphée"},
        {"windows-1252", "WINDOWS-1252", "cœur"},
        {"us-ascii", "UTF-8", "Véga"},
        {"iso-8859-1", "UTF-8", "Véga"},
        {"utf-8", "WINDOWS-1252", "Véga"},
        {"no-such-charset", "UTF-8", "Véga"},
        {"koi8-r", "KOI8-R", "Ёж идёт в поход"},
        {"windows-1251", "WINDOWS-1251", "Ёж идёт в поход"},
        {"ibm866", "IBM866", "Ёж идёт в поход"},
        {"iso-8859-5", "ISO-8859-5", "Ёж идёт в поход"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *bytes =
            g_convert(cases[i].text, -1, cases[i].charset, "UTF-8", NULL, NULL, NULL);
        assert_string_equal(
            orders_in(format_text(HEAD TYPE("text/plain; charset=%s") "\n" BLOCK("%s"),
                                  cases[i].label, bytes)),
            cases[i].text);
    }
}

TEST(transfer_encodings_and_an_mbox_line_are_undone)
{
    assert_string_equal(orders_in(HEAD "Content-Transfer-Encoding: quoted-printable\n\n" BLOCK(
                            "C=C3=A9ph=\n=C3=A9e")),
                        "Céphée");
    g_autofree char *utf16 =
        g_base64_encode((const guchar *)"\xFF\xFE"
                                        "D\0O\0M\0A\0I\0N\0 \0v\0 \0p\0\n\0\xE9\0\n\0E\0N\0D\0",
                        34);
    assert_string_equal(
        orders_in(format_text(HEAD "Content-Transfer-Encoding: base64\n\n%s\n", utf16)), "é");
    assert_string_equal(
        orders_in("From vega@example.org Sat Jan  2 07:00:00 2027\n" HEAD "\n" BLOCK("a")), "a");
}

TEST(html_is_read_as_it_was_seen)
{
#define PAGE(html) HEAD TYPE("text/html") "\n" html
    assert_string_equal(
        orders_in(
            PAGE("<style>p {}</style><p class=MsoNormal>DOMAINE vega\n pass<o:p></o:p></p>"
                 "<p><b>C&eacute;</b>ph&#233;e&nbsp;a<br>x &lt;y&gt;</p><!--[if mso]>no<![endif]-->"
                 "<table><tr><td>1<td>2</table><pre>3\n4</pre>FIN")),
        "Céphée a|x <y>|1 2|3|4");
    static const char *const quotes[] = {"type=cite", "class=gmail_quote",
                                         "style='border-left:1px solid'"};
    for (size_t i = 0; i < G_N_ELEMENTS(quotes); i++)
        assert_string_equal(
            orders_in(format_text(PAGE("<blockquote %s>DOMAINE v p<br>old<br>FIN</blockquote>"
                                       "DOMAINE v p<div>new</div>FIN"),
                                  quotes[i])),
            "new");
    assert_string_equal(
        orders_in(PAGE("DOMAINE v p<blockquote style='margin:0 0 0 40px;border:none'>a</blockquote>"
                       "<blockquote>b</blockquote>FIN")),
        "a|b");
}

TEST(the_plain_alternative_is_read_once)
{
    assert_string_equal(orders_in(MULTIPART("alternative") PART("", "> DOMAINE v p\n> old\n> FIN")
                                      PART(TYPE("text/html"), "DOMAINE v p<br>old<br>FIN")
                                          LAST_PART),
                        "none");
    assert_string_equal(orders_in(MULTIPART("alternative") PART("", "See the HTML version.") PART(
                            TYPE("text/html"), "DOMAINE v p<br>new<br>FIN") LAST_PART),
                        "new");
}

TEST(a_body_split_around_a_photo_is_one_text)
{
    assert_string_equal(orders_in(MULTIPART("mixed") PART("", "\xEF\xBB\xBF"
                                                              "DOMAINE v p\none")
                                      PART(TYPE("image/jpeg"), "JFIF")
                                          PART("", "\xEF\xBB\xBFtwo\nFIN") LAST_PART),
                        "one|two");
}

#define WITH(headers, body, attached) \
    MULTIPART("mixed") PART("", body) PART(headers, attached) LAST_PART

TEST(a_document_that_cannot_be_read_is_named)
{
    static const char *const cases[][2] = {
        {TYPE("application/ms-tnef"), "winmail.dat"},
        {TYPE("application/x") FILE_NAMED("o.docx"), "o.docx"},
        {TYPE("application/octet-stream") FILE_NAMED("tour1"), "tour1"},
        {TYPE("application/pkcs7-mime; smime-type=signed-data"), "application/pkcs7-mime"},
        {TYPE("application/pgp-encrypted"), "application/pgp-encrypted"},
        {TYPE("application/pgp-signature") FILE_NAMED("signature.asc"), ""},
        {TYPE("image/png") FILE_NAMED("logo.png"), ""},
        {TYPE("application/octet-stream") FILE_NAMED("Orders.TXT"), ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Arrival) arrival = arrival_of(format_text(WITH("%s", "Hi", "x"), cases[i][0]));
        assert_string_equal(arrival->parsed->unreadable, cases[i][1]);
    }
}

TEST(machines_are_told_from_people)
{
    static const struct {
        const char *headers;
        Author author;
    } cases[] = {
        {HEAD "Return-Path: <>\n", AUTHOR_AUTO_REPLY},
        {HEAD "Auto-Submitted: auto-replied\nList-Id: <a.b>\n", AUTHOR_AUTO_REPLY},
        {HEAD "X-Apple-Action: VACATION\n", AUTHOR_AUTO_REPLY},
        {HEAD "Content-Type: multipart/report; boundary=b\n", AUTHOR_AUTO_REPLY},
        {HEAD "Auto-Submitted: auto-generated\n", AUTHOR_MACHINE},
        {HEAD "Precedence: Bulk\n", AUTHOR_MACHINE},
        {HEAD "List-Id: <a.b>\n", AUTHOR_MACHINE},
        {"From: MAILER-DAEMON\n", AUTHOR_BOUNCE},
        {"From: Mail <mailer-daemon@example.org>\n", AUTHOR_BOUNCE},
        {"From: MAILER-DAEMON (Mail Delivery System)\n", AUTHOR_BOUNCE},
        {"X-Failed-Recipients: a@example.org\n", AUTHOR_BOUNCE},
        {"From: postmaster@example.org\nReturn-Path: <>\n", AUTHOR_BOUNCE},
        {"From: postmaster@example.org\n", AUTHOR_POSTMASTER},
        {HEAD "Auto-Submitted: No (typed)\nReturn-Path: <a@example.org>\n", AUTHOR_PERSON},
        {"From: old.postmaster@example.org\n", AUTHOR_PERSON},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_int_equal(author_with(cases[i].headers), cases[i].author);
}

TEST(a_late_delivery_is_no_bounce)
{
#define STATUS(action) \
    MULTIPART("report") PART(TYPE("message/delivery-status"), "Action: " action) LAST_PART
    g_autoptr(Arrival) late = arrival_of(STATUS("delayed"));
    g_autoptr(Arrival) failed = arrival_of(STATUS("failed"));
    assert_int_equal(late->parsed->author, AUTHOR_AUTO_REPLY);
    assert_int_equal(failed->parsed->author, AUTHOR_BOUNCE);
}

TEST(past_a_limit_the_sender_is_still_known)
{
    const char *nested = repeated(TYPE("message/rfc822") "\n", MAIL_MAX_DEPTH - 1);
    g_autoptr(Arrival) deep = arrival_of(format_text(HEAD "%sX: y\n\n" BLOCK("deep"), nested));
    assert_string_equal(deep->parsed->attached_mails[0], BLOCK("deep"));
    assert_int_equal(flaw_of(format_text(HEAD "%s%sX: y\n\nx", nested, nested)),
                     FLAW_TOO_INTRICATE);
    assert_int_equal(
        flaw_of(format_text(MULTIPART("mixed") "%s", repeated(PART("", "x"), MAIL_MAX_PARTS))),
        FLAW_TOO_INTRICATE);
    assert_int_equal(flaw_of(format_text(HEAD "\n%s", repeated("x\n", MAIL_MAX_LINES + 1))),
                     FLAW_TOO_MUCH_TEXT);

    g_autoptr(GBytes) head = g_bytes_new_static(HEAD "\n" BLOCK("a"), sizeof HEAD BLOCK("a"));
    g_autoptr(Arrival) large =
        arrival_new(head, parsed_mail_read(head, MAIL_MAX_BYTES + 1, NULL, NULL), 0);
    assert_int_equal(large->parsed->flaw, FLAW_TOO_LARGE);
    assert_string_equal(large->parsed->body, "");
}

TEST(a_page_that_would_stall_the_parser_is_only_a_flaw)
{
    assert_int_equal(flaw_of(format_text(PAGE("%s"), repeated("<div>", 400000))),
                     FLAW_TOO_INTRICATE);
}

TEST(anything_at_all_is_a_mail)
{
    static const char *const scraps[] = {"", "\n", "\xFF\xFE\x01", ": :\n\n", "From: <\n", "--b"};
    for (size_t i = 0; i < G_N_ELEMENTS(scraps); i++) {
        g_autoptr(Arrival) arrival = arrival_of(scraps[i]);
        assert_string_equal(arrival->parsed->sender, "");
        assert_lacks(arrival->parsed->body, "DOMAINE");
    }
}

TEST(what_could_not_go_back_in_a_header_is_dropped)
{
    g_autoptr(Arrival) arrival =
        arrival_of("From: -oQ/tmp@example.org\nMessage-ID: <\"a\\\n b\"@c>\n"
                   "Subject: =?utf-8?Q?a=0D=0ABcc:_x=1B[2J?=\n\nx");
    assert_string_equal(arrival->parsed->sender, "");
    assert_string_equal(arrival->parsed->message_id, "");
    assert_null(strpbrk(arrival->parsed->subject, "\r\n\x1B"));
}

TEST(a_composed_mail_reads_back_and_its_texts_stay_text)
{
    g_autoptr(GBytes) bytes = compose(
        &(MailDraft){.from_name = "a\", evil@example.org, \"",
                     .from = "game@example.org",
                     .to = "vega@example.org",
                     .subject = "Véга\r\nBcc: x@example.org =?utf-8?Q?=0D=0ACc:_y@example.org?=",
                     .message_id = "1@example.org",
                     .in_reply_to = "0@client",
                     .body = "Céphée\n.\nFrom here\n",
                     .attachments = {{"é\"\n.txt", "plain", "Ёж\n"}}});
    const char *mail = g_bytes_get_data(bytes, NULL);
    assert_true(g_str_is_ascii(mail));
    assert_lacks(mail, "\nBcc:");
    assert_lacks(mail, "\nCc:");
    assert_contains(mail, "\r\nIn-Reply-To: <0@client>\r\n");
    assert_contains(mail, "\r\nX-Auto-Response-Suppress: All\r\n");

    g_autoptr(ParsedMail) parsed = parsed_mail_parse(bytes, NULL);
    assert_int_equal(parsed->author, AUTHOR_AUTO_REPLY);
    assert_string_equal(parsed->sender, "game@example.org");
    assert_int_equal(g_strv_length(parsed->recipients), 1);
    assert_true(g_str_has_prefix(parsed->subject, "Véга"));
    assert_string_equal(parsed->body, "Céphée\n.\nFrom here\n");
    assert_string_equal(parsed->attachments[0], "Ёж\n");
}

TEST(a_flowed_line_is_joined_only_where_the_game_could_not_tell)
{
#define FLOWED(more) HEAD TYPE("text/plain; format=Flowed" more) "\n"
#define LONG "a line that is long enough for a client to have broken it"
    assert_string_equal(
        orders_in(FLOWED("") "> DOMAINE v \n> p\nDOMAINE vega pass \none \n two \nFIN\n"),
        "one|two");
    assert_string_equal(orders_in(FLOWED("") BLOCK("one ; " LONG " \ncomment\ntwo")), "one|two");
    assert_string_equal(orders_in(FLOWED("") BLOCK(LONG " \nsecond")), LONG "|second");
    assert_string_equal(orders_in(FLOWED("; delsp=yes") BLOCK(LONG " Cé \nphée")), LONG " Céphée");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_usual_charset_gives_the_same_text),
        cmocka_unit_test(transfer_encodings_and_an_mbox_line_are_undone),
        cmocka_unit_test(html_is_read_as_it_was_seen),
        cmocka_unit_test(the_plain_alternative_is_read_once),
        cmocka_unit_test(a_body_split_around_a_photo_is_one_text),
        cmocka_unit_test(a_document_that_cannot_be_read_is_named),
        cmocka_unit_test(machines_are_told_from_people),
        cmocka_unit_test(a_late_delivery_is_no_bounce),
        cmocka_unit_test(past_a_limit_the_sender_is_still_known),
        cmocka_unit_test(a_page_that_would_stall_the_parser_is_only_a_flaw),
        cmocka_unit_test(anything_at_all_is_a_mail),
        cmocka_unit_test(what_could_not_go_back_in_a_header_is_dropped),
        cmocka_unit_test(a_composed_mail_reads_back_and_its_texts_stay_text),
        cmocka_unit_test(a_flowed_line_is_joined_only_where_the_game_could_not_tell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
