/* Included before every file of a library whose mutants are behind switches. It includes no header, so that the
 * library's own feature macros still take effect. */
#ifdef __cplusplus
extern "C" int portjudge_mark(int mutant, int differs);

/* A switch may lie in a constexpr function, and is off while the compiler evaluates that. */
constexpr bool portjudge_on(int mutant, bool differs) {
    return !__builtin_is_constant_evaluated() && portjudge_mark(mutant, differs);
}

constexpr bool portjudge_force(int mutant, bool value, bool forced) {
    return portjudge_on(mutant, value != forced) ? forced : value;
}
#else
int portjudge_mark(int mutant, int differs);
int portjudge_force(int mutant, int value, int forced);
#define portjudge_on portjudge_mark
#endif
