#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Arguments: WIDTH HEIGHT NODES HEURISTIC ALIGNMENT, then batches such as "3x4,5x1". */
int main(int argc, char **argv) {
    static stbrp_node nodes[256];
    stbrp_context context;
    if (argc < 6) return 0;
    stbrp_init_target(&context, atoi(argv[1]), atoi(argv[2]), nodes, atoi(argv[3]));
    stbrp_setup_heuristic(&context, strcmp(argv[4], "best") ? STBRP_HEURISTIC_Skyline_BL_sortHeight
                                                            : STBRP_HEURISTIC_Skyline_BF_sortHeight);
    stbrp_setup_allow_out_of_mem(&context, !strcmp(argv[5], "exact"));
    for (int i = 6; i < argc; i++) {
        stbrp_rect rects[64] = {0};
        int count = 0;
        for (char *size = strtok(argv[i], ","); size && count < 64; size = strtok(NULL, ","), count++)
            sscanf(size, "%dx%d", &rects[count].w, &rects[count].h);
        int all = stbrp_pack_rects(&context, rects, count);
        for (const stbrp_rect *r = rects; r < rects + count; r++) {
            if (r->was_packed) printf("%dx%d at %d,%d\n", r->w, r->h, r->x, r->y);
            else printf("%dx%d does not fit\n", r->w, r->h);
        }
        puts(all ? "complete" : "incomplete");
    }
    return 0;
}
