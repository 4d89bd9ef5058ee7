#include <tsl/bhopscotch_set.h>
#include <tsl/hopscotch_set.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

struct Identity {
    std::size_t operator()(unsigned key) const { return key; }
};

template <class Set> static void run(int argc, char **argv) {
    Set set(std::strtoul(argv[2], nullptr, 10));
    for (int i = 3; i < argc; i++) {
        const auto key = unsigned(std::strtoul(argv[i] + 1, nullptr, 10));
        if (argv[i][0] == '+' ? !set.insert(key).second : !set.erase(key)) {
            std::printf("error: %u is %s\n", key, set.contains(key) ? "present" : "absent");
            continue;
        }
        std::printf("%s buckets=%zu overflow=%zu:", argv[i], set.bucket_count(), set.overflow_size());
        for (unsigned member : set)
            std::printf(" %u", member);
        std::printf("\n");
    }
}

int main(int argc, char **argv) {
    using Equal = std::equal_to<unsigned>;
    using Allocator = std::allocator<unsigned>;
    if (argc < 3)
        return 0;
    if (!std::strcmp(argv[1], "sorted"))
        run<tsl::bhopscotch_set<unsigned, Identity, Equal, std::less<unsigned>, Allocator, 4>>(argc, argv);
    else
        run<tsl::hopscotch_set<unsigned, Identity, Equal, Allocator, 4>>(argc, argv);
}
