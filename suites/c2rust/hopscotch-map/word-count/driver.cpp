#include <tsl/hopscotch_map.h>

#include <cstdint>
#include <iostream>
#include <string>

struct Fnv1a {
    std::size_t operator()(const std::string &word) const {
        std::uint32_t hash = 2166136261u;
        for (unsigned char byte : word)
            hash = (hash ^ byte) * 16777619u;
        return hash;
    }
};

int main(int argc, char **argv) {
    tsl::hopscotch_map<std::string, int, Fnv1a> counts;
    for (std::string word; std::cin >> word;)
        ++counts[word];
    std::cout << counts.size() << " words in " << counts.bucket_count() << " buckets\n";
    for (const auto &[word, count] : counts)
        std::cout << word << ' ' << count << '\n';
    for (int i = 1; i < argc; i++) {
        try {
            const int count = counts.at(argv[i]);
            std::cout << argv[i] << " = " << count << '\n';
        } catch (const std::out_of_range &error) {
            std::cout << "error: " << error.what() << '\n';
        }
    }
}
