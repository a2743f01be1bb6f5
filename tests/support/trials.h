// Sanitizers make a search ten times slower, and find their faults in the first few cases.
#pragma once

#ifdef PUZZLED_SANITIZED
#define TRIALS(count) (((count) + 3) / 4)
#else
#define TRIALS(count) (count)
#endif
