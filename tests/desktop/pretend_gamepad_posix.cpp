// A library to preload. It has the folder $PRETEND_INPUT stand for /dev/input, and its event0 answer as a
// gamepad that no database has, with its one button down and its stick pushed away.
#undef _FORTIFY_SOURCE

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <unistd.h>

#include <array>
#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <string_view>

namespace {

int gamepad = -1;

template <typename Function>
Function* original(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int open_file(const char* path, int flags, int mode) {
    if (std::string_view(path) != "/dev/input/event0") {
        return openat(AT_FDCWD, path, flags, mode);
    }
    std::array<int, 2> ends{};
    const input_event press{.type = EV_KEY, .code = BTN_SOUTH, .value = 1};
    return gamepad =
               pipe2(ends.data(), O_NONBLOCK) == 0 && write(ends[1], &press, sizeof press) > 0 ? ends[0] : -1;
}

void answer(unsigned long request, void* result) {
    const auto is = [request](unsigned long other) { return _IOC_NR(request) == _IOC_NR(other); };
    const auto set = [result](int bit) { static_cast<unsigned char*>(result)[bit / 8] |= 1 << (bit % 8); };
    std::memset(result, 0, _IOC_SIZE(request));
    if (is(EVIOCGBIT(0, 0))) {
        set(EV_KEY);
        set(EV_ABS);
    } else if (is(EVIOCGBIT(EV_KEY, 0))) {
        set(BTN_SOUTH);
    } else if (is(EVIOCGBIT(EV_ABS, 0))) {
        set(ABS_X);
    } else if (is(EVIOCGABS(ABS_X))) {
        *static_cast<input_absinfo*>(result) = {.value = -100, .minimum = -100, .maximum = 100};
    } else if (is(EVIOCGID)) {
        *static_cast<input_id*>(result) = {BUS_USB, 0x1234, 0x5678, 1};
    } else if (is(EVIOCGNAME(0))) {
        std::string_view("Odd pad").copy(static_cast<char*>(result), _IOC_SIZE(request));
    }
}

}  // namespace

extern "C" {

DIR* opendir(const char* name) {
    return original<DIR*(const char*)>("opendir")(
        std::string_view(name) == "/dev/input" ? std::getenv("PRETEND_INPUT") : name);
}

int open(const char* file, int oflag, ...) {
    std::va_list rest;
    va_start(rest, oflag);
    const int mode = (oflag & O_CREAT) != 0 ? va_arg(rest, int) : 0;
    va_end(rest);
    return open_file(file, oflag, mode);
}

int open64(const char* file, int oflag, ...) __attribute__((alias("open")));

int ioctl(int fd, unsigned long request, ...) noexcept {
    std::va_list rest;
    va_start(rest, request);
    void* const result = va_arg(rest, void*);
    va_end(rest);
    if (fd != gamepad) {
        return original<int(int, unsigned long, ...)>("ioctl")(fd, request, result);
    }
    answer(request, result);
    return 0;
}
}
