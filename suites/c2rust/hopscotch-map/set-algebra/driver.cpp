#include <tsl/hopscotch_set.h>

#include <cstdint>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

struct Scramble {
    std::size_t operator()(std::uint32_t key) const { return (key * 2654435761u) >> 16; }
};
using Set = tsl::hopscotch_set<std::uint32_t, Scramble>;

int main() {
    Set sets[3];
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        std::string op;
        char name = 'a', other_name = 'a';
        words >> name >> op;
        Set &set = sets[name - 'a'];
        if (op == "insert") {
            std::vector<std::uint32_t> keys;
            for (std::uint32_t key; words >> key;)
                keys.push_back(key);
            set.insert(keys.begin(), keys.end());
        } else if (op == "clear") {
            set.clear();
        } else {
            words >> other_name;
            Set &other = sets[other_name - 'a'];
            if (op == "union") {
                set.insert(other.begin(), other.end());
            } else if (op == "intersect" || op == "subtract") {
                for (auto it = set.begin(); it != set.end();)
                    it = other.contains(*it) == (op == "subtract") ? set.erase(it) : std::next(it);
            } else if (op == "toggle") {
                for (std::uint32_t key : other)
                    if (!set.erase(key))
                        set.insert(key);
            } else if (op == "copy") {
                set = other;
            } else if (op == "swap") {
                set.swap(other);
            } else {
                std::cout << (op != "equals" ? "error: unknown operation " + op : set == other ? "true" : "false") << '\n';
                continue;
            }
        }
        std::cout << name << '/' << set.bucket_count() << ':';
        for (std::uint32_t key : set)
            std::cout << ' ' << key;
        std::cout << '\n';
    }
}
