// The search engines. Each runs on the calling thread, charges all it uses to the budget, keeps
// nothing but the result's path, and claims only what it proved.
#pragma once

#include "core/search/space.h"

// A shortest solution, or a proof that there is none.
void search_bfs(SearchSpace *space, const uint64_t *start, Budget *budget, SearchResult *result);
