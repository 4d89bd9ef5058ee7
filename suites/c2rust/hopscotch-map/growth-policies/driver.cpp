#include <tsl/hopscotch_set.h>

#include <cstdio>
#include <cstdlib>
#include <string>

struct Identity {
    std::size_t operator()(unsigned key) const { return key; }
};

template <class Policy> static void run(int argc, char **argv) {
    tsl::hopscotch_set<unsigned, Identity, std::equal_to<unsigned>, std::allocator<unsigned>, 62, false, Policy> set(
        std::strtoul(argv[2], nullptr, 10));
    set.max_load_factor(0.5f);
    unsigned next_key = 0;
    std::printf("start: %zu buckets\n", set.bucket_count());
    for (int i = 3; i + 1 < argc; i += 2) {
        const std::string command = argv[i];
        const std::size_t n = std::strtoul(argv[i + 1], nullptr, 10);
        if (command == "add") {
            for (std::size_t added = 0; added < n; added++)
                set.insert(next_key++);
        } else if (command == "drop") {
            for (std::size_t dropped = 0; dropped < n && !set.empty(); dropped++)
                set.erase(set.begin());
        } else if (command == "load") {
            set.max_load_factor(float(n) / 8);
        } else if (command == "reserve") {
            set.reserve(n);
        } else if (command == "rehash") {
            try {
                set.rehash(n);
            } catch (const std::length_error &error) {
                std::printf("error: %s\n", error.what());
            }
        }
        std::printf("%s: %zu keys, %zu buckets\n", argv[i], set.size(), set.bucket_count());
    }
}

int main(int argc, char **argv) {
    const std::string policy = argc > 2 ? argv[1] : "";
    if (policy == "double")
        run<tsl::hh::power_of_two_growth_policy<2>>(argc, argv);
    else if (policy == "quadruple")
        run<tsl::hh::power_of_two_growth_policy<4>>(argc, argv);
    else if (policy == "prime")
        run<tsl::hh::prime_growth_policy>(argc, argv);
    else if (policy == "mod")
        run<tsl::hh::mod_growth_policy<>>(argc, argv);
}
