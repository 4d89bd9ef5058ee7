/* SHA-256 as FIPS 180-4 defines it. A library's image may hold no code for it, and the outputs are too many to send. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static uint32_t first_state[8], round_constants[64];

static uint32_t fraction_bits(double root) { return (uint32_t)ldexp(root - floor(root), 32); }

/* The constants are the fractional parts of the square and cube roots of the first primes. */
static void find_constants(void) {
    for (int number = 2, found = 0; found < 64; number++) {
        int divisor = 2;
        while (number % divisor != 0) divisor++;
        if (divisor < number) continue;
        if (found < 8) first_state[found] = fraction_bits(sqrt(number));
        round_constants[found++] = fraction_bits(cbrt(number));
    }
}

static uint32_t rotated(uint32_t word, int bits) { return word >> bits | word << (32 - bits); }

static void add_block(uint32_t state[8], const unsigned char block[64]) {
    uint32_t words[64], v[8];
    for (int at = 0; at < 16; at++, block += 4)
        words[at] = (uint32_t)block[0] << 24 | (uint32_t)block[1] << 16 | (uint32_t)block[2] << 8 | block[3];
    for (int at = 16; at < 64; at++) {
        uint32_t far = words[at - 15], near = words[at - 2];
        words[at] = words[at - 16] + (rotated(far, 7) ^ rotated(far, 18) ^ far >> 3) + words[at - 7] +
                    (rotated(near, 17) ^ rotated(near, 19) ^ near >> 10);
    }
    memcpy(v, state, sizeof v);
    for (int at = 0; at < 64; at++) {
        uint32_t choice = (v[4] & v[5]) ^ (~v[4] & v[6]), majority = (v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]);
        uint32_t sum = v[7] + (rotated(v[4], 6) ^ rotated(v[4], 11) ^ rotated(v[4], 25)) + choice +
                       round_constants[at] + words[at];
        memmove(v + 1, v, 7 * sizeof *v);
        v[4] += sum;
        v[0] = sum + (rotated(v[1], 2) ^ rotated(v[1], 13) ^ rotated(v[1], 22)) + majority;
    }
    for (int at = 0; at < 8; at++) state[at] += v[at];
}

static void sha256_of_file(int file, char hex[65]) {
    if (round_constants[0] == 0) find_constants();
    uint32_t state[8];
    memcpy(state, first_state, sizeof state);
    /* The buffer has room after a short read for the padding and the length. */
    unsigned char buffer[4096 + 128];
    uint64_t size = 0;
    for (ssize_t filled = 4096, got = filled; got == 4096;) {
        filled = got = pread(file, buffer, 4096, (off_t)size);
        if (got < 0) return;
        size += (uint64_t)got;
        if (got < 4096) {
            buffer[filled++] = 0x80;
            while (filled % 64 != 56) buffer[filled++] = 0;
            for (int shift = 56; shift >= 0; shift -= 8) buffer[filled++] = (unsigned char)(size * 8 >> shift);
        }
        for (ssize_t at = 0; at < filled; at += 64) add_block(state, buffer + at);
    }
    for (int at = 0; at < 8; at++) sprintf(hex + 8 * at, "%08x", state[at]);
}
