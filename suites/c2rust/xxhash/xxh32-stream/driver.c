#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

int main(int argc, char **argv) {
    XXH32_state_t *state = XXH32_createState(), *saved = XXH32_createState();
    XXH32_reset(state, 0);
    XXH32_reset(saved, 0);
    for (int i = 1; i < argc; i++) {
        const char *arg = argv[i];
        if (arg[0] == '+') {
            XXH32_update(state, arg + 1, strlen(arg + 1));
        } else if (!strncmp(arg, "seed=", 5)) {
            XXH32_reset(state, (XXH32_hash_t)strtoul(arg + 5, NULL, 10));
        } else if (!strcmp(arg, "save")) {
            XXH32_copyState(saved, state);
        } else if (!strcmp(arg, "restore")) {
            XXH32_copyState(state, saved);
        } else if (!strcmp(arg, "digest")) {
            printf("%u\n", XXH32_digest(state));
        } else if (!strcmp(arg, "canonical")) {
            XXH32_canonical_t form;
            XXH32_canonicalFromHash(&form, XXH32_digest(state));
            printf("%02x:%02x:%02x:%02x\n", form.digest[0], form.digest[1], form.digest[2], form.digest[3]);
        } else {
            printf("error: unknown command %s\n", arg);
        }
    }
    XXH32_freeState(state);
    XXH32_freeState(saved);
    return 0;
}
