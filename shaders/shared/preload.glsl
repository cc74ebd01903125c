// Up to Mesa 22, llvmpipe loads a uniform once for eight threads before a shader's first branch, and eight
// times after it. So the CPU's kernels begin by copying a block's struct. The write keeps the compiler from
// undoing that. An array that is indexed by a variable is better read from the block.
#define PRELOADED(Type, name, in_block) \
    Type preload_##name() {             \
        Type copy = in_block;           \
        copy.padding = 0u;              \
        return copy;                    \
    }                                   \
    Type name = preload_##name();
