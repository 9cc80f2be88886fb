// The turning cog that the window shows while a theme's shaders compile.

struct Cog {
    @builtin(position) clip: vec4f,
    // The place on the cog, whose teeth end at a distance of 1.
    @location(0) place: vec2f,
    @location(1) color: vec4f,
    @location(2) pixel: f32,
}

// `pose` holds the radius as a share of half the window's width and height, the angle, and the
// size of a pixel as a share of the radius.
@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) pose: vec4f, @location(1) color: vec4f) -> Cog {
    let corner = (vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0) * 1.1;
    let turn = vec2f(cos(pose.z), sin(pose.z));
    let place = vec2f(corner.x * turn.x - corner.y * turn.y, corner.x * turn.y + corner.y * turn.x);
    return Cog(vec4f(corner * pose.xy, 0.0, 1.0), place, color, pose.w);
}

// Turns a point into the one of `count` equal sectors that lies along the x axis.
fn fold(place: vec2f, count: f32) -> vec2f {
    let sector = 6.2831853 / count;
    let angle = (fract(atan2(place.y, place.x) / sector) - 0.5) * sector;
    return length(place) * vec2f(cos(angle), abs(sin(angle)));
}

@fragment
fn fragment(cog: Cog) -> @location(0) vec4f {
    // Each of these is a distance from an edge, and is negative inside the shape.
    let radius = length(cog.place);
    let tooth = fold(cog.place, 12.0);
    let teeth = max(radius - 1.0, tooth.y - 0.075 - (1.0 - tooth.x) * 0.3);
    let holes = min(length(fold(cog.place, 6.0) - vec2f(0.46, 0.0)) - 0.165, radius - 0.12);
    let edge = max(min(radius - 0.79, teeth), -holes);
    return vec4f(cog.color.rgb, 1.0) * cog.color.a * saturate(0.5 - edge / cog.pixel);
}
