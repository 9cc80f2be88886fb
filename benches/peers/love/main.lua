-- Thirty moving gems and the Gems screen's text over a full-screen picture. Prints frames per second.
-- luacheck: globals love

---@type table<string, any>
love = rawget(_G, "love")

local WARM_UP, SECONDS, GEM = 0.5, 3, 96

---@type [string, integer, integer, integer][] text, size, x and y
local LABELS = {
  { "Gems", 38, 64, 70 }, { "Classic", 17, 64, 118 }, { "SCORE", 13, 84, 192 }, { "4,260", 38, 84, 212 },
  { "MOVES LEFT", 13, 84, 300 }, { "18", 38, 84, 320 }, { "Hint", 18, 988, 190 }, { "H", 13, 1182, 193 },
  { "Restart", 18, 988, 252 }, { "R", 13, 1182, 255 }, { "Pause", 18, 988, 314 }, { "Esc", 13, 1170, 317 },
  { "Swap gems to match\nthree or more.", 16, 64, 606 },
}

local picture, gem ---@type any, any
local fonts = {} ---@type table<integer, any>
local started, frames = 0, 0 ---@type number, integer

---A red disc with a smooth edge.
---@param x integer
---@param y integer
---@return number, number, number, number
local function gem_pixel(x, y)
  local from_centre = math.sqrt((x - GEM / 2) ^ 2 + (y - GEM / 2) ^ 2)
  return 0.9, 0.2, 0.25, math.max(0, math.min(1, GEM * 0.42 - from_centre))
end

function love.load()
  love.window.setMode(1280, 720, { vsync = 0 })
  picture = love.graphics.newImage("picture.png")
  local pixels = love.image.newImageData(GEM, GEM)
  pixels:mapPixel(gem_pixel)
  gem = love.graphics.newImage(pixels)
  for _, label in ipairs(LABELS) do
    fonts[label[2]] = fonts[label[2]] or love.graphics.newFont(label[2])
  end
  started = love.timer.getTime()
end

function love.draw()
  local time = love.timer.getTime() - started ---@type number
  love.graphics.draw(picture)
  for index = 0, 29 do
    love.graphics.draw(gem, 400 + index % 5 * GEM, 70 + math.floor(index / 5) * GEM + 9 * math.sin(time * 9 + index))
  end
  for _, label in ipairs(LABELS) do
    love.graphics.print(label[1], fonts[label[2]], label[3], label[4])
  end
  frames = time > WARM_UP and frames + 1 or 0
  if time > WARM_UP + SECONDS then
    print(frames / (time - WARM_UP))
    os.exit(0)
  end
end

-- LÖVE's own loop sleeps a millisecond in every frame.
function love.timer.sleep() end
