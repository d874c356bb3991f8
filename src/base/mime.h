/* GMime, loaded when it is first used: it brings twelve other libraries, which would double the
 * start of every command. g_mime_parser_new() is gmime()->parser_new(). */
#pragma once

/* GMIME_PART() and its like are then plain casts, which call nothing. */
#define G_DISABLE_CAST_CHECKS
#include <gmime/gmime.h>

/* clang-format off */
#define GMIME_FUNCTIONS(X)                                                                        \
    X(g_, object_ref) X(g_, object_unref) X(g_, type_check_instance_is_a)                         \
    X(g_mime_, content_type_is_type) X(g_mime_, data_wrapper_new_with_stream)                     \
    X(g_mime_, data_wrapper_write_to_stream) X(g_mime_, format_options_free)                      \
    X(g_mime_, format_options_new) X(g_mime_, format_options_set_newline_format) X(g_mime_, init) \
    X(g_mime_, message_add_mailbox) X(g_mime_, message_get_cc) X(g_mime_, message_get_date)       \
    X(g_mime_, message_get_from) X(g_mime_, message_get_message_id)                               \
    X(g_mime_, message_get_mime_part) X(g_mime_, message_get_subject) X(g_mime_, message_get_to)  \
    X(g_mime_, message_new) X(g_mime_, message_part_get_message)                                  \
    X(g_mime_, message_part_get_type) X(g_mime_, message_set_date)                                \
    X(g_mime_, message_set_message_id) X(g_mime_, message_set_mime_part)                          \
    X(g_mime_, message_set_subject) X(g_mime_, multipart_add) X(g_mime_, multipart_get_count)     \
    X(g_mime_, multipart_get_part) X(g_mime_, multipart_get_type)                                 \
    X(g_mime_, multipart_new_with_subtype) X(g_mime_, object_get_content_type)                    \
    X(g_mime_, object_get_content_type_parameter) X(g_mime_, object_get_header)                   \
    X(g_mime_, object_set_content_type_parameter) X(g_mime_, object_set_header)                   \
    X(g_mime_, object_to_string) X(g_mime_, parser_construct_message) X(g_mime_, parser_new)      \
    X(g_mime_, parser_new_with_stream) X(g_mime_, parser_options_free)                            \
    X(g_mime_, parser_options_new) X(g_mime_, parser_options_set_fallback_charsets)               \
    X(g_mime_, part_get_content) X(g_mime_, part_get_filename) X(g_mime_, part_get_type)          \
    X(g_mime_, part_is_attachment) X(g_mime_, part_new_with_type) X(g_mime_, part_set_content)    \
    X(g_mime_, part_set_content_encoding) X(g_mime_, part_set_filename)                           \
    X(g_mime_, stream_mem_get_byte_array) X(g_mime_, stream_mem_new)                              \
    X(g_mime_, stream_mem_new_with_buffer) X(g_mime_, text_part_new)                              \
    X(g_mime_, utils_decode_8bit) X(g_mime_, utils_header_decode_date)                            \
    X(internet_, address_list_get_address) X(internet_, address_list_length)                      \
    X(internet_, address_mailbox_get_idn_addr) X(internet_, address_mailbox_get_type)
/* clang-format on */

#define GMIME_MEMBER(prefix, name) __typeof__(prefix##name) *name;

typedef struct {
    GMIME_FUNCTIONS(GMIME_MEMBER)
} Gmime;

const Gmime *gmime(void);

/* MIME_IS(object, multipart); false for NULL. */
#define MIME_IS(object, kind) \
    gmime()->type_check_instance_is_a((GTypeInstance *)(object), gmime()->kind##_get_type())

void mime_unref(void *object);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeDataWrapper, mime_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMessage, mime_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMultipart, mime_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeObject, mime_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeParser, mime_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeStream, mime_unref)
