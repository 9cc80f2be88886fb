// What Shadertoy gives a shader. The engine declares `karakuri_frame` before this. After it come
// the inputs that the shader uses, such as `iTime`, and then the pack's own text.

layout(set = 3, binding = 0) uniform texture2D karakuri_texture_0;
layout(set = 3, binding = 2) uniform texture2D karakuri_texture_1;
layout(set = 3, binding = 4) uniform texture2D karakuri_texture_2;
layout(set = 3, binding = 6) uniform texture2D karakuri_texture_3;
layout(set = 3, binding = 1) uniform sampler karakuri_sampler_0;
layout(set = 3, binding = 3) uniform sampler karakuri_sampler_1;
layout(set = 3, binding = 5) uniform sampler karakuri_sampler_2;
layout(set = 3, binding = 7) uniform sampler karakuri_sampler_3;

// WebGL 2 does not reserve these words, and the dialect in which the shader is compiled does.
#define buffer karakuri_buffer
#define sample karakuri_sample
#define sampler karakuri_sampler
#define shared karakuri_shared
#define precise karakuri_precise

// WGSL cannot keep a texture and its sampler in one value, so a channel is its number. Drivers work
// the number out as they compile, and keep only one branch of each of these functions.
struct KarakuriChannel { int index; };

#define KARAKURI_READ(how) \
    if (channel.index == 0) return how(sampler2D(karakuri_texture_0, karakuri_sampler_0)); \
    if (channel.index == 1) return how(sampler2D(karakuri_texture_1, karakuri_sampler_1)); \
    if (channel.index == 2) return how(sampler2D(karakuri_texture_2, karakuri_sampler_2)); \
    return how(sampler2D(karakuri_texture_3, karakuri_sampler_3));

// Our pictures count their rows from the top, and WebGL's from the bottom.
#define KARAKURI_UV vec2(uv.x, 1.0 - uv.y)
#define KARAKURI_SIZE(picture) textureSize(picture, level)
#define KARAKURI_PLAIN(picture) texture(picture, KARAKURI_UV)
#define KARAKURI_BIASED(picture) texture(picture, KARAKURI_UV, bias)
#define KARAKURI_AT_LEVEL(picture) textureLod(picture, KARAKURI_UV, level)
#define KARAKURI_SLOPED(picture) textureGrad(picture, KARAKURI_UV, across, up)
#define KARAKURI_TEXEL(picture) texelFetch(picture, ivec2(texel.x, size.y - 1 - texel.y), level)

ivec2 textureSize(KarakuriChannel channel, int level) { KARAKURI_READ(KARAKURI_SIZE) }
vec4 texture(KarakuriChannel channel, vec2 uv) { KARAKURI_READ(KARAKURI_PLAIN) }
vec4 texture(KarakuriChannel channel, vec2 uv, float bias) { KARAKURI_READ(KARAKURI_BIASED) }
vec4 textureLod(KarakuriChannel channel, vec2 uv, float level) { KARAKURI_READ(KARAKURI_AT_LEVEL) }

vec4 textureGrad(KarakuriChannel channel, vec2 uv, vec2 across, vec2 up) {
    KARAKURI_READ(KARAKURI_SLOPED)
}

vec4 texelFetch(KarakuriChannel channel, ivec2 texel, int level) {
    ivec2 size = textureSize(channel, level);
    if (any(greaterThanEqual(uvec2(texel), uvec2(size)))) return vec4(0.0);
    KARAKURI_READ(KARAKURI_TEXEL)
}

#define sampler2D KarakuriChannel
#define samplerCube KarakuriChannel
#define sampler3D KarakuriChannel
#define texture2D texture

vec2 karakuri_shifted(sampler2D channel, vec2 uv, ivec2 offset, float level) {
    return uv + vec2(offset) / vec2(textureSize(channel, int(level)));
}

vec4 textureOffset(sampler2D channel, vec2 uv, ivec2 offset) {
    return texture(channel, karakuri_shifted(channel, uv, offset, 0.0));
}

vec4 textureLodOffset(sampler2D channel, vec2 uv, float level, ivec2 offset) {
    return textureLod(channel, karakuri_shifted(channel, uv, offset, level), level);
}

vec4 texelFetchOffset(sampler2D channel, ivec2 texel, int level, ivec2 offset) {
    return texelFetch(channel, texel + offset, level);
}

vec4 textureProj(sampler2D channel, vec3 at) { return texture(channel, at.xy / at.z); }
vec4 textureProj(sampler2D channel, vec4 at) { return texture(channel, at.xy / at.w); }

// The engine turns these on only to find out whether a refused call was meant for a cube map.
#define KARAKURI_READS_CUBES 0
#if KARAKURI_READS_CUBES
vec4 texture(sampler2D channel, vec3 ray);
vec4 texture(sampler2D channel, vec3 ray, float bias);
vec4 textureLod(sampler2D channel, vec3 ray, float level);
vec4 textureGrad(sampler2D channel, vec3 ray, vec3 across, vec3 up);
vec4 texelFetch(sampler2D channel, ivec3 texel, int level);
#endif

#define KARAKURI_EACH_CHANNEL(of) of(sampler2D(0)), of(sampler2D(1)), of(sampler2D(2)), of(sampler2D(3))
vec3 karakuri_resolution(sampler2D channel) { return vec3(textureSize(channel, 0), 1.0); }
float karakuri_channel_time(sampler2D channel) { return karakuri_frame.time; }

// `dFdy` runs upwards. WGSL lacks `isnan` and `isinf`, and naga cannot read glslang's `modf`.
#define KARAKURI_FUNCTIONS(FLOATS, UINTS, BOOLS, IS_EQUAL, IS_GREATER) \
    FLOATS karakuri_dFdy(FLOATS x) { return -dFdy(x); } \
    FLOATS karakuri_modf(FLOATS x, out FLOATS whole) { whole = trunc(x); return x - whole; } \
    BOOLS karakuri_isinf(FLOATS x) { return IS_EQUAL(floatBitsToUint(x) << 1, UINTS(0xFF000000u)); } \
    BOOLS karakuri_isnan(FLOATS x) { return IS_GREATER(floatBitsToUint(x) << 1, UINTS(0xFF000000u)); }
#define KARAKURI_EQUAL(a, b) ((a) == (b))
#define KARAKURI_GREATER(a, b) ((a) > (b))
KARAKURI_FUNCTIONS(float, uint, bool, KARAKURI_EQUAL, KARAKURI_GREATER)
KARAKURI_FUNCTIONS(vec2, uvec2, bvec2, equal, greaterThan)
KARAKURI_FUNCTIONS(vec3, uvec3, bvec3, equal, greaterThan)
KARAKURI_FUNCTIONS(vec4, uvec4, bvec4, equal, greaterThan)

// WGSL lacks `outerProduct` too.
mat2 karakuri_outerProduct(vec2 c, vec2 r) { return mat2(c * r.x, c * r.y); }
mat3 karakuri_outerProduct(vec3 c, vec3 r) { return mat3(c * r.x, c * r.y, c * r.z); }
mat4 karakuri_outerProduct(vec4 c, vec4 r) { return mat4(c * r.x, c * r.y, c * r.z, c * r.w); }

#define dFdy karakuri_dFdy
#define modf karakuri_modf
#define isinf karakuri_isinf
#define isnan karakuri_isnan
#define outerProduct karakuri_outerProduct

layout(location = 0) in vec2 karakuri_uv;
layout(location = 0) out vec4 karakuri_color;

// Shaders compare their pixel with exact halves, so the error of interpolation is rounded away. The
// target's own pixels would not do, because a slow ground is drawn at a lower resolution.
vec2 karakuri_pixel = round(vec2(karakuri_uv.x, 1.0 - karakuri_uv.y) * karakuri_frame.size * 2.0) / 2.0;
vec4 karakuri_frag_coord = vec4(karakuri_pixel, 0.5, 1.0);
vec4 karakuri_result;

#define gl_FragCoord karakuri_frag_coord
#define HW_PERFORMANCE 0

// Shadertoy's aid to debugging is accepted, and does nothing.
void st_assert(bool holds) {}
void st_assert(bool holds, int color) {}

// This calls `mainImage`. It is defined after the pack's text.
void karakuri_call();

void main() {
    karakuri_call();
#ifdef KARAKURI_BRIGHTNESS
    karakuri_color = vec4(clamp(karakuri_result.rgb, 0.0, 1.0) * KARAKURI_BRIGHTNESS, 1.0);
#else
    karakuri_color = karakuri_result;
#endif
}
