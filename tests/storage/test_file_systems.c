/* File systems that lack what ext4 has: NFS, and ZFS before 2.2. */
#include "support/support.h"

#include <errno.h>
#include <stdio.h>

#include "host/folder/files.h"

/* Takes the place of the C library's, and answers as those file systems do. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
int renameat2(int from_folder G_GNUC_UNUSED, const char *from G_GNUC_UNUSED,
              int to_folder G_GNUC_UNUSED, const char *to G_GNUC_UNUSED,
              unsigned flags G_GNUC_UNUSED)
{
    errno = EINVAL;
    return -1;
}

TEST(a_move_works_and_still_replaces_nothing)
{
    const char *folder = scratch_folder();
    const char *one = write_file(path_in(folder, "one"), "1");
    const char *two = write_file(path_in(folder, "two"), "2");
    assert_false(path_move(one, two, NULL));
    assert_string_equal(read_file(two), "2");
    assert_true(path_move(one, path_in(folder, "three"), NULL));
    assert_string_equal(read_file(path_in(folder, "three")), "1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_move_works_and_still_replaces_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
