/* What Cython cannot say for itself: counting bits without assuming the instruction for it. */
#include <stdint.h>

static inline int count_bits(uint64_t bits) {
#if defined(__x86_64__) && !defined(__POPCNT__)
    if (__builtin_expect(__builtin_cpu_supports("popcnt"), 1)) {
        __asm__("popcntq %0, %0" : "+r"(bits) : : "cc");
        return (int)bits;
    }
#endif
    return __builtin_popcountll(bits);
}
