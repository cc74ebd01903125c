// Linked into every program of the sanitize preset.
#include <sanitizer/common_interface_defs.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

// A driver that is unloaded takes its global pointers with it, and all that they held would be reported as a
// leak with no name to it.
int dlclose(void* library) {
    (void)library;
    return 0;
}

// A parser in run_isolated's child, the one process with a limit on its address space, is meant to be
// stopped when it runs out of memory or stack. The sanitizer would report either, and never throws bad_alloc.
void __sanitizer_report_error_summary(const char* summary) {
    enum { child_broke_down = 1, child_out_of_memory = 70 };
    struct rlimit address_space;
    const int is_isolated = getrlimit(RLIMIT_AS, &address_space) == 0 && address_space.rlim_cur != RLIM_INFINITY;
    const int is_out_of_memory = strstr(summary, ": out-of-memory") != NULL;
    if (is_isolated && (is_out_of_memory || strstr(summary, ": stack-overflow") != NULL)) {
        const char* const report = __sanitizer_get_report_path();
        if (report != NULL) {
            unlink(report);
        }
        _exit(is_out_of_memory ? child_out_of_memory : child_broke_down);
    }
    write(STDERR_FILENO, summary, strlen(summary));
    write(STDERR_FILENO, "\n", 1);
}
