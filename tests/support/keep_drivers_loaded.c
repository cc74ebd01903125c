// For the sanitize preset. A driver that is unloaded takes its global pointers with it, and all that they held
// would be reported as a leak with no name to it.
int dlclose(void* library) {
    (void)library;
    return 0;
}
