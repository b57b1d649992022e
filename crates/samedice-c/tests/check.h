// Assertions that end the program, and that NDEBUG cannot turn off.

#ifndef CHECK_H
#define CHECK_H

#include <samedice.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)

#define OK(call) CHECK((call) == SAMEDICE_OK)

// The call must fail with this status, and with a message that holds these words.
#define FAILS(call, status, words)                                                                 \
    CHECK((call) == (status) && strstr(samedice_last_error(), (words)) != NULL)

#define INVALID(call, words) FAILS(call, SAMEDICE_INVALID_ARGUMENT, words)

static inline void check(bool holds, const char *text, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\n  last error: %s\n", file, line, text,
                samedice_last_error());
        exit(EXIT_FAILURE);
    }
}

#endif
