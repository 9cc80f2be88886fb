// What this pack's shaders share, besides the functions in base/shaders/common.wgsl.

// Returns 0 to 5 for the six stones, 6 for the prism, and -1 for any other role.
fn lacquer_cut(role: u32) -> f32 {
    let first = vec4u(role) == vec4u(ROLE_GEM_ROUND, ROLE_GEM_SQUARE, ROLE_GEM_TRIANGLE, ROLE_GEM_DIAMOND);
    let rest = vec3u(role) == vec3u(ROLE_GEM_HEXAGON, ROLE_GEM_STAR, ROLE_CLEARER);
    return dot(vec4f(first), vec4f(1.0, 2.0, 3.0, 4.0)) + dot(vec3f(rest), vec3f(5.0, 6.0, 7.0)) - 1.0;
}
