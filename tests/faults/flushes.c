/* Preloaded into a process, this keeps a copy of each database file as it stood at its last flush.
   Only those copies would outlast a power cut. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && !strcmp(text + strlen(text) - strlen(end), end);
}

int fsync(int file) {
    char link[64], path[PATH_MAX] = {0}, partial[PATH_MAX + 32], kept[PATH_MAX + 32], block[1 << 16];
    sprintf(link, "/proc/self/fd/%d", file);
    if (readlink(link, path, sizeof path - 1) < 0) return -1;
    if (!ends_with(path, ".db") && !ends_with(path, ".db-wal")) return 0;
    sprintf(partial, "%s.%d", path, gettid());
    sprintf(kept, "%s.flushed", path);
    int copy = open(partial, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    ssize_t size;
    for (off_t at = 0; (size = pread(file, block, sizeof block, at)) > 0; at += size)
        if (write(copy, block, size) != size) return -1;
    return close(copy) || rename(partial, kept) ? -1 : 0;
}

int fdatasync(int file) { return fsync(file); }
