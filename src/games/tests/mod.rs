mod pinned;
