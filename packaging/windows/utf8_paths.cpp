// GCC 12.2's std::filesystem::path gives its text as UTF-8, but takes it as Latin-1 (GCC's bug 95048),
// through std::codecvt<wchar_t, char, std::mbstate_t>::do_in. The linker puts this function in that one's
// place.

#include <locale>

#include "core/platform/windows.hpp"

/// A path converts all of its text in one call, with room for it. A stray byte becomes U+FFFD.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
    from_next = from_end;
    to_next = to + MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                       static_cast<int>(to_end - to));
    return std::codecvt_base::ok;
}
