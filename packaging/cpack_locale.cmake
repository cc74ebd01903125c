# In the plain C locale, CPack can't write a .deb from a folder whose path has an accent.
set(ENV{LC_ALL} C.UTF-8)
