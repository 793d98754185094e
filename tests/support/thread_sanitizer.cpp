// QProcess starts a program from a child that shares its parent's memory. Clang 14's
// ThreadSanitizer takes that child for a copy, and its bookkeeping there makes it miss all later
// locks of the parent's thread. So under ThreadSanitizer the child really is a copy.

#if defined(__linux__) && defined(__clang__)
#if __has_feature(thread_sanitizer)

#include <sched.h>

#include <cstdarg>

extern "C" int __interceptor_clone(int (*)(void*), void*, int, void*, int*, void*, int*);

extern "C" int clone(int (*child)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* handle = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(child, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, handle,
                               nullptr, nullptr);
}

#endif
#endif
