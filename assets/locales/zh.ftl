### Simplified Chinese. This translation is model-written, and no native speaker has checked it yet.
###
### One term for one thing: 局 is a run, 关 a stage or a level, 题 a puzzle, 步 a move, 棋盘 a board,
### 棋子 a piece in Klotski, 方块 a numbered tile, and 空位 a gap. No space stands beside a figure.
### Names are quoted with 「」, since a line cannot break on either side of a curly quotation mark.

## The language

language-zh = 简体中文
language-spellings = cn, chs, Chinese, Simplified Chinese, 中文, 简体, 汉语, 中国語
language-en = English
language-ja = 日本語

## Numbers, dates and lists

digit-groups = 1,000,000,000
first-weekday = 0
date-long = { $year }年{ $month }月{ $day }日
date-short = { $year }/{ $month }/{ $day }
side-by-side = { $first }·{ $second }
named-value = { $name }：{ $value }

## Menus

app-name = 机巧
app-reading = KARAKURI
back = 返回
home = 主页
play = 开始
continue = 继续
quit = 退出
settings = 设置
rankings = 排行榜
how-to-play = 玩法说明
help-goal = 目标
help-mouse = 鼠标
help-keys = 键盘
help-touch = 触屏
help-pad = 手柄
no-record = 暂无纪录
best-result = 最佳：{ $result }
best-elsewhere = { $table }：{ $result }
anonymous = 无名氏
assisted = 有辅助
paused = 已暂停
clock-stopped = 计时已停止
resume = 继续游戏
unsaved-title = 尚未保存
unsaved-detail = 最新的进度或成绩无法写入，现在退出就会丢失。如果磁盘已满，请腾出空间后重试。
unsaved-retry = 重新保存
try-again = 再试一次
quit-anyway = 仍然退出
keep-playing = 返回游戏
on = 开
off = 关
play-level = 开始第{ $n }关
continue-level = 继续第{ $n }关
edit-level = 编辑
levels-finished = { $n } / { $all }
no-medal-yet = 暂无奖牌
tab-modes = 模式
tab-levels = 关卡
tab-more = 更多
open-set = 打开
mode-original = 原版
key-space = 空格
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = 退格
arrow-up = 上
arrow-down = 下
arrow-left = 左
arrow-right = 右
mode-arcade = 街机

## The home screen

home-new = 一分钟学会玩法
saved-runs = { $n }个存档
saved-runs-title = 存档
saved-run-delete = 删除
saved-run-gone = 已删除：{ $run }
saved-try-deleted = 已删除，首次挑战就此结束。
take-back = 撤销
in-progress = 进行中
in-progress-at = 进行中：{ $progress }
gears-won = 齿轮 { $n } / { $all }
gears-none = 赢得奖牌，为机关添上齿轮
gears-left = { $n ->
    [0] 纸鹤醒来了
   *[other] 再得{ $n }枚就能唤醒纸鹤
}
gear-for-medal-bronze = { $game }的下一枚齿轮：赢得任意奖牌
gear-for-medal-silver = { $game }的下一枚齿轮：赢得{ $all }枚银牌（已有{ $n }枚）
gear-for-medal-gold = { $game }的下一枚齿轮：赢得{ $all }枚金牌（已有{ $n }枚）
gear-new = 获得新齿轮！
gear-count = 第{ $n }枚，共{ $all }枚
gear-all = { $game }的3枚齿轮已集齐
spoken-medals = 已获得{ $n }枚齿轮，共3枚

## The Box

box = 机关盒
box-emblem = 盒
box-first-steps = 初窥门径
box-garden = 庭园
box-river = 清溪
box-night-market = 夜市
box-long-bridge = 长桥
box-secret = 秘境
box-lid = 盒盖
box-compartment = 第{ $n }题·{ $game }
box-finished = 借助辅助完成
box-drawer-finished = 共{ $all }题，已完成{ $n }题。
box-locked = 在「{ $drawer }」完成{ $needed }题即可解锁，还差{ $n }题。
box-outlook = 再完成{ $n }题即可打开「{ $drawer }」。
box-outlook-lid = 再完成{ $n }题即可打开盒盖。
box-next = 下一题
box-turn-key = 转动钥匙
box-opened = 「{ $drawer }」打开了！
box-ending-again = 掀开盒盖，重温结局。
box-ending = 机关盒打开了！
box-letter-1 = 最后一把锁也被你找到啦！每层抽屉都是我亲手做的，你一路解下来，我都听着呢。
box-letter-2 = 是来寻宝的？宝贝就是你亲手展开的这把扇子。我这儿只有清茶一杯。
box-letter-some = 我还给你留了几道题，记得常来。感谢游玩！
box-letter-all = 你竟然一题不落全解开了。这盒子归你啦。感谢游玩！
box-tally = { $medal }：{ $n }枚

## Beside the board

tool-undo = 撤销
tool-redo = 重做
tool-hint = 提示
tool-hint-question = 要看提示吗？
tool-hint-warning = 提示会指出下一步，但本局将没有奖牌，也不计入排名。
hint-cost = 使用提示后，本局没有奖牌，也不计入排名。
ready = 准备
ready-detail = 选个方向即可出发
count-in = 即将继续
tool-restart = 重来
tool-restart-question = 要重新开始吗？
tool-restart-warning = 本局将就此结束，可计入排名的得分会保留。
tool-restart-stage = 重玩本关
tool-restart-stage-question = 要重玩本关吗？
tool-restart-stage-warning = 棋盘恢复原样，用时不会清零。
tool-start-over = 重来
tool-start-over-question = 要重新开始吗？
tool-start-over-warning = 棋盘恢复原样。和撤销一样，记一次失误。
tool-show-solution = 看答案
tool-show-solution-question = 要看答案吗？
tool-show-solution-warning = 你可以随时接手，但本局不计入排名。
tool-give-up = 放弃
tool-give-up-question = 要放弃吗？
tool-give-up-warning = 演示答案后本局结束，已通过的关卡仍然有效。
tool-skip = 跳过
tool-hold = 暂停
tool-proceed = 播放
tool-step-back = 上一步
tool-step = 下一步
tool-take-over = 我来接手
tool-pause = 暂停
tool-menu = 菜单
tip-solution = 这就是最短解法。
hud-moves = 步数
hud-moves-left = 剩余步数
hud-time = 时间
hud-total-time = 总用时
hud-score = 得分
hud-stage = 关卡
hud-stages = 通过关数
best-possible = 最少{ $n }步
best-score = 最佳 { $n }
move-limit = 限{ $n }步
stage-in-mode = { $mode }·第{ $n }关
subtitle-assisted = { $subtitle }·有辅助
stage = 第{ $n }关
stage-of = 第{ $n }关 / 共{ $all }关
stage-cleared = 过关！
praise-splendid = 漂亮！
praise-dazzling = 精彩！
praise-masterful = 绝妙！
praise-perfect = 完美！
stage-next = 进入第{ $n }关
own-board = 自制棋盘
tip-hint = 这是最短解法的下一步。
points = { $n }分
move-count = { $n }步
tool-stop = 停止

## The coach

tool-coach = 教练
tool-coach-question = 要请教练吗？
tool-coach-warning = 教练会指点你的每一步，但本局不计入排名。
tool-review = 复盘
tool-review-question = 要复盘刚才的走法吗？
tool-review-warning = 复盘会透露部分答案。已通过的关卡仍计入排名，之后的不再计入。
hud-to-go = 距离目标
coach-note = { $n ->
    [0] 更近了
    [1] 原地踏步
   *[other] 更远了
}
review = 复盘
review-title = 复盘
review-total = { $n ->
    [0] 一步都没有浪费。
   *[other] 失误{ $n }次，多走{ $wasted }步
}
review-graph = 距离目标的步数
review-place = 第{ $n } / { $all }步·还差{ $left }步
review-sound = 这一步走得最好。
review-slip = { $n ->
    [1] 下一步是原地踏步，箭头所指才是好棋。
   *[other] 下一步越走越远了，箭头所指才是好棋。
}
review-first-slip = 下一步偏离了最短解法，应按箭头走。
review-end = { $n ->
    [0] 你达成了目标。
   *[other] 从这里到目标还差{ $n }步。
}
review-earlier = 上一处失误
review-later = 下一处失误
review-play-on = 从这里继续

## Results

run-over = 本局结束
time-up = 时间到
play-again = 再来一局
next-level = 下一关
result-place-best = 第{ $n }名，刷新个人纪录！
result-medal-title = { $medal }{ $title }
result-place = 第{ $n }名
finale-stages = 大功告成！{ $n }关全部通过
finale-set = 大功告成！「{ $set }」最后一关已通过
finale-some = 「{ $set }」完结：{ $all }关中有{ $n }关获得奖牌
finale-all = 「{ $set }」完结：{ $all }关全部获得奖牌！
rankings-name = 想用什么名字上榜？
result-too-long = 本局过长，不计入排名
result-assisted = 使用了辅助，不计入排名
result-practice = 只有无辅助的首次挑战计入排名
result-early = 这一天还没到，不计入排名
daily-help-warning = 之后再玩当天这道题，也不计入排名。
outcome-solved = { $n }步·{ $time }
outcome-ladder = 第{ $n }关·{ $time }
rankings-hint = 选择一条成绩即可观看回放。
rankings-daily-hint = 看过回放后，再玩这道题不计入排名。
earlier-rules = { $table }（旧规则 v{ $n }）
rankings-local = 本机排行
rankings-shared = 在线排行
rankings-empty = 暂无成绩。
rankings-loading = 加载中…
rankings-offline = 无法连接服务器。恢复连接后会自动上传成绩。
rankings-unreadable = 无法读取成绩。
replay-of = { $player }的回放
replay-speed = 速度 ×{ $n }
replay-back = 后退5秒
replay-forward = 快进5秒
replay-position = 播放进度
replay-open = 打开回放…
replay-files = 回放
result-excess = { $n ->
    [0] 完美！步数不可能更少了。
   *[other] 比最短解法多{ $n }步。
}

## Races

race = 对战
race-choose = 挑战对手
race-file = 好友的回放…
race-ranked = 计入排名
race-assisted = 有辅助
rival-own-best = 个人最佳
rival-medal-bronze = 奉茶人偶
rival-medal-bronze-blurb = 铜牌水平，不慌不忙
rival-medal-silver = 写字人偶
rival-medal-silver-blurb = 银牌水平，稳扎稳打
rival-medal-gold = 射箭童子
rival-medal-gold-blurb = 金牌水平，极少失手
race-terms-own = 和自己的走法比一比。本局计入排名，因此只按步数和用时显示差距。
race-terms-fresh = 双方都用全新的布局。本局计入排名，因此看不到对手的解法。
race-terms-solution = 对手的每一步你都看得到，因此本局没有奖牌，也不计入排名。
race-terms-seen = 你见过这个布局，因此本局没有奖牌，也不计入排名。
race-terms-old-rules = 那一局用的是旧规则，因此本局没有奖牌，也不计入排名。
race-terms-daily = 对战会透露当天的答案。本局和之后再玩这道题，都不计入排名。
race-terms-practice = 当天这道题现在只能练习，本局不计入排名。
race-terms-file = 和好友发来的回放比一比。也可以把文件拖到这里。
race-you = 你
race-rival = 对手
race-warming-up = 对手正在热身…
race-cleared = 已过{ $n }关
race-level = 不相上下
race-won = 你赢了！
race-won-narrowly = 你险胜对手！
race-lost = 这局对手赢了。
race-lost-narrowly = 惜败，就差一点。
race-tied = 打成平手！
race-ahead-moves = 你领先{ $gap }步
race-ahead-stages = 你领先{ $gap }关
race-ahead-points = 你领先{ $gap }分
race-ahead-seconds = 你领先{ $gap }秒
race-behind-moves = 你落后{ $gap }步
race-behind-stages = 你落后{ $gap }关
race-behind-points = 你落后{ $gap }分
race-behind-seconds = 你落后{ $gap }秒
race-won-moves = 你以{ $gap }步优势获胜！
race-won-stages = 你以{ $gap }关优势获胜！
race-won-points = 你以{ $gap }分优势获胜！
race-won-seconds = 你以{ $gap }秒优势获胜！
race-lost-moves = 对手以{ $gap }步优势获胜。
race-lost-stages = 对手以{ $gap }关优势获胜。
race-lost-points = 对手以{ $gap }分优势获胜。
race-lost-seconds = 对手以{ $gap }秒优势获胜。

## Medals

medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-solved = 完成
medal-bronze-won = 获得铜牌！
medal-silver-won = 获得银牌！
medal-gold-won = 获得金牌！
medal-solved-won = 解开了！
medal-already-solved = 已解开过
medal-held = 已获得{ $medal }
medal-goal-moves = { $medal }目标：{ $n }步以内
medal-goal-stage = { $medal }目标：通过第{ $n }关
medal-goal-score = { $medal }目标：{ $score }分
medal-goal-win = 过关可得{ $medal }
medal-goal-solve = 解开即可，步数不限
medal-fewer-moves = 再少{ $gap }步可得{ $medal }
medal-more-stages = 再过{ $gap }关可得{ $medal }
medal-more-points = 再加{ $gap }分可得{ $medal }
new-best = 新纪录！
medal-track-win = 过关
medal-track-stage = 第{ $n }关

## Records

records = 战绩
records-in-all = 共{ $runs }局，累计{ $time }
records-runs = 局数
records-time = 游戏时长
records-medals = 奖牌
records-seconds = { $seconds }秒
records-minutes = { $minutes }分钟
records-hours = { $hours }小时{ $minutes }分
records-results = { $n }条成绩
records-levels = { $n }关
records-days = { $n }天
records-latest = 最近：{ $result }
records-empty = 完成一局后，这里会画出成绩走势。

## Lessons

lesson-step = 教程 { $n } / { $all }
lesson-keys = { $device ->
    [pad] 十字键移动，A 键选择。
   *[keyboard] 方向键移动，空格键选择。
}
lesson-skip = 跳过教程
lesson-take = 进入教程
lesson-again = 差一点，再试一次！
lesson-finished = 就这么简单！

## Daily puzzles and codes

copy = 复制
paste = 粘贴
daily = 每日挑战
daily-subtitle = 每日·{ $detail }
daily-open = 未完成
daily-streak = { $n ->
    [0] 今天开始打卡吧
   *[other] 已连续{ $n }天
}
daily-streak-caption = 连续天数
daily-short = 每日
daily-done = 已完成
daily-count = 已完成 { $n } / { $all }
daily-copy = 复制成绩
daily-card-date = 机巧·{ $date }
daily-share-course = 机巧·{ $date } { $weekday }·★ { $won }/{ $all }
daily-course = 每日五题
daily-classic = 经典每日挑战
daily-first-try = 只计首次挑战。
daily-any-try = 取最好成绩。
daily-outlook = { $n ->
    [0] 新的一周，轻松起步。只计首次挑战。
    [1] 比周一稍难一点。只计首次挑战。
    [2] 渐入佳境。只计首次挑战。
    [3] 爬到半山腰了。只计首次挑战。
    [4] 开始烧脑了。只计首次挑战。
    [5] 周末来点硬的。只计首次挑战。
   *[6] 本周最难的一天。只计首次挑战。
}
daily-next = 下一题
daily-card = 成绩单
daily-puzzles = 查看题目
daily-practise = 练习
daily-helped = 借助辅助完成
daily-missed = 没有成绩
daily-stars-caption = 星数
weekday = { $n ->
    [0] 星期一
    [1] 星期二
    [2] 星期三
    [3] 星期四
    [4] 星期五
    [5] 星期六
   *[6] 星期日
}
week-day = 周{ $weekday } { $n }日
calendar = 日历
new-puzzle = 随机新题
new-easy = 随机新题·简单
new-easy-blurb = 现出一道题，给你热热身。
new-medium = 随机新题·中等
new-medium-blurb = 值得琢磨，次次不重样。
new-hard = 随机新题·困难
new-hard-blurb = 和周日的题一样难，但一定有解。
dealing = 正在出题…
today = 今日
calendar-earlier = 上个月
calendar-later = 下个月
calendar-month = { $year }年{ $n }月
calendar-weekday = { $n ->
    [0] 一
    [1] 二
    [2] 三
    [3] 四
    [4] 五
    [5] 六
   *[6] 日
}
code = 分享码
enter-code = 输入分享码
code-copy = 复制分享码
code-where = 每局暂停或结束时，都能复制分享码。
code-character = 分享码里不会有「{ $character }」。
code-too-long = 太长了，这不是分享码。
code-mistyped = 分享码不完整，或者输错了。
code-unknown = 当前版本没有这个分享码对应的游戏。

## Themes

themes = 主题
themes-advice-copy = 要安装主题包，请把它的文件夹复制到 { $folder }
themes-advice = 也可以把照片、着色器或主题包拖进窗口。
theme-name-base = 基础
theme-name-lacquer = 漆器
theme-name-neon = 霓虹
theme-name-paper = 和纸
theme-name-pixel = 像素
theme-name-pond = 池塘
theme-param-red = { $name }：红
theme-param-green = { $name }：绿
theme-param-blue = { $name }：蓝
sheet-title = { $name }：共{ $all }项，自带{ $own }项
sheet-sprites = 贴图
sheet-pieces = 单个棋子的贴图
sheet-colors = 颜色
sheet-sounds = 声音
sheet-shaders = 着色器
sheet-own = 自带
sheet-inherited = 继承自 { $name }
sheet-default = 游戏默认
theme-in-use = 使用中
theme-built-in = 内置
theme-installed = 已安装
theme-not-installed = 未安装
theme-author = 作者：{ $text }
theme-release = 版本：{ $text }
theme-license = 许可证：{ $text }
theme-params-page = 更多（{ $n }/{ $all }）
theme-unusable = 修正错误后才能使用此主题。
theme-update = 更新
theme-remove = 移除
theme-remove-question = 要移除这个主题包吗？它的文件会保留在 themes-old 文件夹里。
theme-delete = 移除
theme-keep = 保留
theme-broken = 这个主题包有错误，选中即可查看位置。
theme-new = 新建主题
theme-new-advice = 用图片或着色器来制作，名称和颜色可以稍后再改。
theme-new-file = 选择文件…
theme-new-file-detail = 照片、GIF、着色器或 Shadertoy 的 JSON
theme-new-files = 图片和着色器
theme-new-paste = 粘贴代码
theme-new-paste-detail = 已复制的 Shadertoy GLSL 或 WGSL 代码
theme-new-name = 粘贴的着色器
theme-install = 安装主题包…
theme-install-files = 主题包的 zip 或 theme.toml
theme-edit = 编辑
theme-edit-copy = 编辑副本
theme-edit-title = 编辑主题
theme-edit-name = 名称
theme-edit-save = 保存
theme-edit-cancel = 取消
theme-copy-name = 我的{ $name }
theme-color-base = 底色
theme-color-accent = 强调色
theme-color-frame = 边框
theme-hue = 色相
theme-strength = 饱和度
theme-folder = 文件夹
theme-export = 导出

## Settings

settings-general = 通用
settings-sound = 声音
setting-player = 昵称
setting-language = 语言
language-auto = 跟随系统
setting-theme = 主题
setting-fullscreen = 全屏
setting-volume = 总音量
setting-music = 音乐
setting-effects = 音效
setting-mute = 静音
test-sound = 试听
settings-display = 画面
settings-comfort = 舒适度
settings-keys = 按键
setting-server = 排行榜服务器
server-none = 无
server-use = 使用此地址
server-remark = 设置服务器后，你的昵称和每局成绩会上传到那里。
setting-monitor = 显示器
monitor-current = 当前显示器
setting-screen-mode = 全屏模式
screen-borderless = 无边框
screen-exclusive = 独占
setting-refresh-rate = 刷新率
rate-monitor = 跟随显示器
rate-hertz = { $n } Hz
rate-frames = { $n } fps
setting-vsync = 垂直同步
setting-low-latency = 低延迟
setting-frame-cap = 帧率上限
setting-quality = 画质
quality-auto = 自动
quality-full = 精美
quality-plain = 流畅
setting-gpu = 显卡
gpu-system = 跟随系统
gpu-integrated = 节能
gpu-discrete = 高性能
setting-interface-size = 界面大小
setting-speed = 动画速度
setting-follow-system = 跟随系统深浅色
setting-light-theme = 浅色主题
setting-dark-theme = 深色主题
setting-hide-clock = 解谜时隐藏计时
setting-reduced-motion = 减少动态效果
comfort-remark = 减少动态效果会关闭震动、火花和动态背景。这些设置都不影响规则和计时。
shortcut-next-theme = 下一个主题
keys-restore = 撤销重置
keys-reset = 重置按键
keys-remark = 方向键和 WASD 始终可用。按 Tab（手柄按 Select）可切换到棋盘旁的按钮。
keys-prompt = 请按下新的按键。
keys-refused = 不能使用这个键，请按字母键或标点键。

## Backups

settings-backup = 备份
backup-save = 保存备份
backup-save-remark = 把成绩、存档、奖牌、自制关卡、设置和主题存成一个文件，方便带到另一台电脑。
backup-restore = 恢复备份
backup-restore-remark = 把备份的内容合并到本机，两边的数据都不会丢失。
backup-files = Karakuri 备份
notice-backed-up = 备份已保存到 { $file }
notice-not-backed-up = 无法保存备份：{ $cause }
notice-backup-lacks-theme = 有一个主题无法读取，未能备份：{ $cause }
restore-question = 要恢复这份备份吗？
restore-detail = { $file } 中的成绩、存档、奖牌、自制关卡、设置和主题将合并到本机，现有数据全部保留。
restore-yes = 恢复
restore-working = 正在恢复…
restore-wait = 请稍候。
restore-done = 备份已恢复
restore-counts =
    新增成绩：{ $scores }
    新增存档：{ $saves }
    新增关卡：{ $levels }
    新增主题：{ $themes }
restore-close = 完成
restore-failed = 恢复失败
restore-not-a-backup = 这个文件不是 Karakuri 的备份。数据未作改动。
restore-newer = 这份备份来自更新版本的 Karakuri，请更新游戏后重试。数据未作改动。
restore-damaged = 这份备份已损坏，数据未作改动。（{ $cause }）
restore-stopped = 恢复已中断：{ $cause }

## Notices

notice-exclusive-refused = 显示器不支持独占全屏，已改用无边框模式。
notice-driver-died = Karakuri 上次在启动 { $failed } 驱动时意外退出，本次改用 { $used }。
notice-driver-died-again = Karakuri 再次因 { $failed } 驱动意外退出，今后将使用 { $used }。如需重试，请在设置中切换显卡并重启游戏。
notice-theme-refused = 显卡驱动无法绘制主题「{ $id }」，已换用较简单的主题。更新驱动或许能解决。
notice-software-adapter = 没有可用的显卡，游戏可能会卡顿。请检查显卡驱动。
notice-muted = 声音已关闭
notice-unmuted = 声音已开启
notice-no-japanese-font = 未找到日文字体，界面将以英文显示。{ $system ->
    [linux] 请安装 M PLUS 2（Debian 上为 fonts-mplus）。
    [windows] 请完整解压 zip，让 fonts 文件夹和 karakuri.exe 放在一起。
   *[other] 请安装 M PLUS 2。
}
notice-no-chinese-font = 未找到中文字体，界面将以英文显示。{ $system ->
    [linux] 请安装 Noto Sans CJK（Debian 上为 fonts-noto-cjk）。
   *[other] 请安装 Noto Sans SC。
}
notice-no-korean-font = 未找到韩文字体，界面将以英文显示。{ $system ->
    [linux] 请安装 Noto Sans CJK（Debian 上为 fonts-noto-cjk）。
   *[other] 请安装 Noto Sans KR。
}
notice-bad-theme = 无法使用此主题。{ $problem }
notice-race-damaged = 无法与这段回放对战：{ $cause }
notice-race-false = 这段回放无效：按其中的走法得不出它声称的成绩。
notice-race-no-result = 这段回放没有成绩，无法对战。
notice-race-other-game = 这是{ $other }的回放，不是{ $game }的。
notice-race-no-rival = 对手解不了这个布局，这局由你独自完成。
notice-race-save-assisted = 同一布局的存档也已标为有辅助。
notice-bad-replay = 无法播放回放：{ $cause }
notice-cannot-start = 无法开始游戏：{ $cause }
notice-cannot-continue = 无法继续这个存档：{ $cause }
notice-rebuilt = { $file } 已损坏，原文件另存为 { $kept }。已找回{ $scores }条成绩和{ $saves }个存档。
notice-set-aside = { $file } 已损坏，原文件另存为 { $kept }，并已新建一份。
notice-save-set-aside = { $game }的存档无法继续，已另行保管。
notice-newer-data = { $file } 来自更新版本的 Karakuri。为保持它的原样，改动不会保存。
notice-bad-setting = { $file } 第{ $line }行：无法读取 { $key }，已使用默认值。
notice-cannot-save = 无法保存 { $file }（{ $cause }）。你可以继续游戏。
notice-run-refused = 排行榜服务器拒收了一条成绩：{ $cause }
notice-daily-helped = 你在当天这道题上用过辅助，本局不计入排名。
notice-daily-early = 这道题的日期还没到，本局不计入排名。
notice-daily-early-try = 这道题的日期还没到。现在玩会用掉首次挑战的机会，且不计入排名。
notice-daily-practice = 这道题你已挑战过，本局仅作练习。
notice-copied = 已复制 { $text }
notice-not-copied = 无法访问剪贴板，未能复制 { $text }。
notice-result-copied = 成绩已复制，去分享吧！
notice-result-not-copied = 无法访问剪贴板，未能复制成绩。
notice-nothing-to-paste = 没有可粘贴的文本。
notice-bad-server = 服务器地址有误。示例：http://127.0.0.1:7410
notice-crashed = Karakuri 上次意外退出，报告保存在 { $file }
notice-theme-installed = 已安装为「{ $id }」。
notice-theme-made = 主题「{ $name }」做好了，可以在「主题」中编辑。
notice-theme-not-made = 无法用它制作主题。{ $cause }
notice-theme-not-edited = 无法修改主题。{ $cause }
notice-theme-exported = 主题已导出到 { $file }
notice-theme-not-exported = 无法导出主题。{ $cause }
notice-theme-folder = 无法启动文件管理器。主题包位于 { $folder }
notice-theme-stand-ins = Shadertoy 的 JSON 不含图片，因此 { $files } 是替代图片。原图出处见主题文件夹中的 CREDITS.txt。
notice-theme-no-keyboard = 这个着色器会读取键盘，但主题收不到按键。
notice-theme-no-sound = 已略过着色器的 Sound 标签页。
notice-unknown-file = 这个文件不是图片、着色器、主题包或回放。
notice-no-file-dialog = 系统没有文件选择窗口，请安装 xdg-desktop-portal 或 zenity。
notice-no-file-dialog-drop = 系统没有文件选择窗口，请直接把文件拖进本窗口。
notice-more-problems = { $problem }（另有{ $n }处）
notice-theme-updated = 「{ $id }」已更新到版本 { $new }。
notice-theme-downgraded = 「{ $id }」已从版本 { $old } 回退到 { $new }。
notice-theme-replaced = 「{ $id }」已替换为另一份副本。
notice-theme-kept = 旧的副本保留在 { $folder }
notice-theme-unchanged = 「{ $id }」已是最新版本。
notice-theme-no-update = 要更新「{ $id }」，请把新版的文件夹或 zip 拖进窗口。
notice-theme-removed = 已移除「{ $id }」。
notice-theme-not-removed = 无法移除主题：{ $cause }
notice-theme-shader-unused = 正在使用 { $used }，因此 { $unused } 未生效。删除或重命名 { $used } 即可启用它。
notice-theme-gone = 找不到主题「{ $id }」，已换用默认主题。
notice-theme-stopped = Karakuri 在试用主题「{ $id }」时意外退出，已换用默认主题。

## For screen readers

spoken-board = 棋盘
spoken-cell = { $what }，第{ $row }行，第{ $column }列
spoken-empty = 空位
spoken-readout = { $name } { $value }
spoken-readout-note = { $name } { $value }，{ $note }
spoken-banner = { $title } { $detail }
spoken-changed = { $n }格发生变化

## Frame statistics

statistics-times = CPU：中位 { $median } ms·最慢 { $worst } ms
statistics-gpu-times = GPU：中位 { $median } ms·最慢 { $worst } ms
statistics-no-gpu-times = GPU：未测量
statistics-counts = { $hz } Hz·绘制调用{ $draws }次·丢帧{ $missed }次

## The ranking page

page-title = 排行榜
page-lead = 这里的每条成绩，都由服务器逐步重放验证过。
page-all = 全部游戏
page-empty = 暂无成绩，等你来抢第一。
page-replay = 下载回放
page-join = 想要上榜，请在启动 Karakuri 时加上 --server 和本页地址。想看回放，请保存文件后运行 karakuri replay watch FILE。
page-proof = 回放只能证明这一局符合规则，不能证明玩家是真人、计时真实，或昵称属于本人。
page-moves = { $figure }步
page-stage = 第{ $figure }关
page-score = { $figure }分

## Klotski

tab-traditional = 传统布局
klotski-mode-original = 经典
klotski-original-blurb = 两局热身，再战名局「横刀立马」。
klotski-trays-blurb = 大小各异的棋盘，还有墙壁和异形棋子。
klotski-traditional-blurb = 十个流传已久的布局，个个不简单。
klotski-own-blurb = 自己摆一局，看看有没有解。
klotski-name = 华容道
klotski-goal = 大棋子扮演曹操：他败走华容道，被众将团团围住。滑动棋子，让他从下方的出口逃走。一枚棋子无论走多远、拐几个弯，都只算一步。看过提示或答案，本局就不计入排名。
    .daughter = 滑动棋子，让{ $word }从下方的出口离开。一枚棋子无论走多远、拐几个弯，都只算一步。看过提示或答案，本局就不计入排名。
klotski-mouse = 拖动或点击棋子。有多个去处时，它们会亮起，点击其中一处即可。
klotski-touch = 拖动或轻点棋子。有多个去处时，它们会亮起，轻点其中一处即可。
klotski-pad = 十字键移动光标。按 A 拿起棋子，用十字键滑动，再按 A 放下。LB 撤销，RB 重做。
klotski-keys = 方向键移动光标。按空格键拿起棋子，用方向键滑动，再按空格键放下。Z 撤销，Y 重做。
klotski-tip = 把曹操移到下方的出口。
    .daughter = 把{ $word }移到下方的出口。
piece-daughter-blocked = { piece-daughter }被堵住了，动不了。
    .daughter = { $word }被堵住了，动不了。
piece-father-blocked = { piece-father }被堵住了，动不了。
    .father = { $word }被堵住了，动不了。
piece-mother-blocked = { piece-mother }被堵住了，动不了。
    .mother = { $word }被堵住了，动不了。
piece-grandfather-blocked = { piece-grandfather }被堵住了，动不了。
    .grandfather = { $word }被堵住了，动不了。
piece-grandmother-blocked = { piece-grandmother }被堵住了，动不了。
    .grandmother = { $word }被堵住了，动不了。
piece-lodger-blocked = { piece-lodger }被堵住了，动不了。
    .lodger = { $word }被堵住了，动不了。
piece-big-brother-blocked = 卒被堵住了，动不了。
    .elder-brother = { $word }被堵住了，动不了。
piece-little-brother-blocked = 卒被堵住了，动不了。
    .younger-brother = { $word }被堵住了，动不了。
piece-big-sister-blocked = 卒被堵住了，动不了。
    .elder-sister = { $word }被堵住了，动不了。
piece-little-sister-blocked = 卒被堵住了，动不了。
    .younger-sister = { $word }被堵住了，动不了。
piece-chest-blocked = 柜子被堵住了，动不了。
piece-screen-blocked = 屏风被堵住了，动不了。
klotski-tip-rail = 这枚棋子只能沿滑轨移动。
klotski-tip-goals = 对照徽记，把棋子送到各自的终点。
klotski-goals-title = 终点
klotski-goals-note = 已到位 { $n } / { $all }
klotski-tip-place = 请选择一个亮起的位置。
klotski-tip-carry = { $device ->
    [pad] 用十字键滑动，按 A 放下。
    [keyboard] 用方向键滑动，按空格键放下。
   *[other] { klotski-tip-place }
}
klotski-won = 曹操脱身了！
    .daughter = { $word }脱身了！
klotski-arrived = 曹操到了！
    .daughter = { $word }到了！
klotski-all-arrived = 全员到位！
klotski-tip-cord = 把曹操移进红白绳圈。
    .daughter = 把{ $word }移进红白绳圈。
klotski-tip-too-big = 棋盘太大，教练算不过来。可以试试提示。
klotski-tip-no-hint = 在计算上限内没找到解法，你可以继续尝试。
lesson-klotski = 华容道
lesson-klotski-walls = 墙壁
lesson-klotski-odd-pieces = 异形棋子
lesson-klotski-goals = 别样的终点
lesson-klotski-several-goals = 多个终点
lesson-klotski-rails = 滑轨
klotski-lesson-gate = 大棋子是曹操，把他移到下方的出口。
    .daughter = 把{ $word }移到下方的出口。
klotski-lesson-aside = 先把挡路的兵将挪开。
    .daughter = 先把挡路的棋子挪开。
klotski-lesson-corner = 走多远都只算一步，拐弯也一样。
klotski-lesson-walls = 墙壁不会动，带曹操绕过去。
    .daughter = 墙壁不会动，绕过去吧。
klotski-lesson-bent = 异形棋子整块移动，能和别的棋子嵌在一起。
klotski-lesson-cord = 这里没有出口，把曹操移进绳圈。
    .daughter = 这里没有出口，把{ $word }移进绳圈。
klotski-lesson-crest = 带徽记的棋子也有终点，送它过去吧。
klotski-lesson-all-goals = 所有棋子同时到位，才算过关。
klotski-lesson-rail = 滑轨上的棋子只能沿轨道移动。
klotski-lesson-rail-room = 它没法让到一边，先清空它的轨道。
klotski-puzzle-1 = 让出一条路
klotski-puzzle-1-idea = 让其他棋子沿两侧上去，腾出通道。
klotski-puzzle-2 = 步步为营
klotski-puzzle-2-idea = 每前进一步，身后就多出空位。
klotski-puzzle-3 = 以退为进
klotski-puzzle-3-idea = 想要出去，先退一步。
klotski-puzzle-4 = 兵分两路
klotski-puzzle-4-idea = 两枚棋子各有去处，认准徽记。
klotski-puzzle-5 = 您先请
klotski-puzzle-5-idea = 出口近在眼前，但要留到最后。
klotski-puzzle-6 = 借过一下
klotski-puzzle-6-idea = 已经到位的棋子，也可能要先让一让。
klotski-puzzle-7 = 推拉门
klotski-puzzle-7-idea = 滑轨上的棋子只能沿轨道移动。
klotski-puzzle-8 = 一开一合
klotski-puzzle-8-idea = 推拉门总会挡住谁，记得再推回去。
klotski-puzzle-9 = 独木桥
klotski-puzzle-9-idea = 这回大棋子上了滑轨。让它后退，放别人先过。
klotski-puzzle-10 = 走马灯
klotski-puzzle-10-idea = 想换位置，大家就朝同一个方向转。
klotski-puzzle-11 = 移形换位
klotski-puzzle-11-idea = 窄道里错不开身，绕个圈就行。
klotski-puzzle-12 = 金蝉脱壳
klotski-puzzle-12-idea = 绕上一整圈：悄悄脱身，再让每个徽记回到原位。
mode-trays = 百变棋盘
trays-level = 棋盘{ $n }
level-pennant = 锦旗
level-very-easy = 初出茅庐
level-easy = 小试牛刀
level-classic = 横刀立马
level-the-escort = 前呼后拥
level-wing-to-wing = 比翼横空
level-first-past-the-post = 捷足先登
level-fair-wind = 一路顺风
level-pattering-rain = 雨声淅沥
level-abreast = 齐头并进
level-calm-command = 指挥若定
level-watertight = 水泄不通
level-the-swallow-leaves-the-nest = 小燕出巢
level-the-winding-pass = 峰回路转

# The names on the pieces. A board with more generals of one shape calls up other officers of Shu,
# so that it does not show Guan Yu twice.
piece-daughter = 曹操
    .daughter = { $word }
piece-father = { $twin ->
        [0] 张飞
        [1] 张苞
       *[other] 蜀将
    }
    .father = { $word }
piece-mother = { $twin ->
        [0] 赵云
        [1] 王平
       *[other] 蜀将
    }
    .mother = { $word }
piece-grandfather = { $twin ->
        [0] 马超
        [1] 马岱
       *[other] 蜀将
    }
    .grandfather = { $word }
piece-grandmother = { $twin ->
        [0] 黄忠
        [1] 严颜
       *[other] 蜀将
    }
    .grandmother = { $word }
piece-lodger = { $twin ->
        [0] 关羽
        [1] 关平
        [2] 周仓
        [3] 魏延
        [4] 姜维
        [5] 廖化
        [6] 关兴
       *[other] 蜀将
    }
    .lodger = { $word }
piece-big-brother = 卒
    .elder-brother = { $word }
piece-little-brother = 卒
    .younger-brother = { $word }
piece-big-sister = 卒
    .elder-sister = { $word }
piece-little-sister = 卒
    .younger-sister = { $word }
mode-campaign = 闯关
campaign-level = 第{ $n }关
chapter = 第{ $n }章：{ $name }
chapter-1 = 门厅
chapter-2 = 檐廊
chapter-3 = 厨房
chapter-4 = 茶室
chapter-5 = 中庭
chapter-6 = 长廊
chapter-7 = 大堂
chapter-8 = 库房
chapter-9 = 内室
chapter-10 = 密室
chapter-1-short = 门厅
chapter-2-short = 檐廊
chapter-3-short = 厨房
chapter-4-short = 茶室
chapter-5-short = 中庭
chapter-6-short = 长廊
chapter-7-short = 大堂
chapter-8-short = 库房
chapter-9-short = 内室
chapter-10-short = 密室
tab-own = 自制关卡
own-level = 自制{ $n }
own-levels-empty = 自己摆一局，马上就知道有没有解。保存的关卡会出现在这里。
open-editor = 打开编辑器
editor = 编辑器
editor-optimum = 最少步数
editor-no-daughter = 请放上曹操
    .daughter = 请放上{ $word }
editor-solved = 曹操已在终点
    .daughter = { $word }已在终点
editor-solving = 求解中…
editor-unsolvable = 无解
editor-too-big = 太大，无法求解
editor-walled = 终点上有墙壁
editor-goals-overlap = 两个终点重叠了
editor-too-many-goals = 一个棋盘最多有16个终点。
editor-size-limit = 棋盘每边为1到10格。
editor-rows = { $n }行
editor-columns = { $n }列
editor-fewer-rows = 减少一行
editor-more-rows = 增加一行
editor-fewer-columns = 减少一列
editor-more-columns = 增加一列
editor-tip-turn = { $device ->
    [touch] 轻点格子放置棋子。再选一次可旋转。
    [keyboard] 按空格键放置棋子。再选一次可旋转。
    [pad] 按 A 放置棋子。再选一次可旋转。
   *[mouse] 点击格子放置棋子。再选一次可旋转。
}
editor-tip-draw = { $device ->
    [keyboard] 在空位上依次按空格键，画出一枚棋子。
    [pad] 在空位上依次按 A，画出一枚棋子。
   *[other] 在空位上拖动，画出一枚棋子。
}
editor-tip-wall = { $device ->
    [touch] 轻点或拖动来砌墙，轻点墙壁可拆除。
    [keyboard] 按空格键砌墙或拆墙。
    [pad] 按 A 砌墙或拆墙。
   *[mouse] 点击或拖动来砌墙，点击墙壁可拆除。
}
editor-tip-daughter = 选一枚棋子当曹操。
    .daughter = 选一枚棋子当{ $word }。
editor-tip-goal = 再选曹操的终点。
    .daughter = 再选{ $word }的终点。
editor-tip = { $device ->
    [touch] 轻点格子放置棋子，轻点棋子可移除，拖动可移动。
    [keyboard] 方向键移动光标，空格键放置或移除棋子。
    [pad] 十字键移动光标，A 键放置或移除棋子。
   *[mouse] 点击格子放置棋子，点击棋子可移除，拖动可移动。
}
editor-tip-extra-goal = 另选一枚棋子，为它设置或取消终点。
editor-tip-extra-place = 再选它的终点。
editor-tip-rail = 选一枚棋子装上滑轨。再选一次改变方向，第三次则拆除。
editor-no-room = 那里放不下这枚棋子。
editor-play = 试玩
editor-second-daughter = 一个棋盘只能有一个曹操。
    .daughter = 只能有一枚棋子当{ $word }。
editor-keep = 保存
editor-delete = 删除
editor-kept = 已保存
editor-deleted = 关卡已删除，撤销即可找回。
editor-clear = 清空
shape-daughter = 曹操
    .daughter = { $word }
shape-upright = 竖棋子
shape-flat = 横棋子
shape-single = 小棋子
shape-l = L 形棋子
shape-t = T 形棋子
shape-any = 任意形状
shape-wall = 墙壁
shape-goal = 终点
shape-extra-goal = 额外终点
shape-rail = 滑轨
notice-not-a-board = 这不是有效的棋盘：{ $cause }
spoken-daughter = 曹操
    .daughter = { $word }
spoken-upright = 竖棋子 { $letter }
spoken-flat = 横棋子 { $letter }
spoken-single = 小棋子 { $letter }
spoken-large = 大棋子 { $letter }，占{ $n }格
spoken-bent = 异形棋子 { $letter }，占{ $n }格
spoken-on-goal = { $what }，位于终点
spoken-on-goal-of = { $what }，位于{ $owner }的终点
spoken-rail-across = { $what }，在左右方向的滑轨上
spoken-rail-down = { $what }，在上下方向的滑轨上
page-emblem-klotski = 曹

## Eight

eight-name = 八数码
eight-goal = 把方块按顺序排好，空位留在右下角。在「最少步数」和「十五数码」中，步数刚好够走最短解法，请三思而行：步数用完，棋盘就会恢复原样。「谜题」「练习」和「自由模式」不限步数，还能撤销和看提示。谜题里的花朵彼此没有区别。
eight-mouse = 点击空位旁的方块，让它滑进去。
eight-touch = 轻点空位旁的方块，或滑动屏幕，让它滑进去。
eight-pad = 按十字键，方块就朝那个方向滑进空位。LT 重玩本关，RT 放弃。
eight-keys = 按方向键，方块就朝那个方向滑进空位。R 重玩本关，G 放弃。
eight-mode-original = 最少步数
eight-original-blurb = 共24关，只有最短解法才算过关。
eight-goal-title = 目标
eight-goal-note = 已到位 { $n } / { $all }
eight-tip = 只有最短解法才算过关。
eight-tip-review = 复盘一下，看看是哪一步走偏了。
lesson-eight = 最短解法
eight-lesson-slide = 把方块滑进空位，直到排好顺序。
eight-lesson-arrows = { $device ->
    [touch] 往哪边滑，方块就往哪边走。
    [pad] 十字键按哪边，方块就往哪边走。
    [keyboard] 方向键按哪边，方块就往哪边走。
   *[mouse] 点击方块，或用方向键滑动它。
}
eight-lesson-shortest = 每一步都要紧，先想好这四步再动手。
lesson-eight-cycle = 三块轮换
eight-lesson-cycle = 绕田字格走一圈，只有其中三块会换位置。
eight-lesson-cycle-far = 把空位带到田字格，转一圈，再原路返回。
lesson-eight-last-two = 一行的最后两块
eight-lesson-flowers = 花朵都一样，哪朵放在哪个花位都行。
eight-lesson-last-two = 把2放在角上，3放在它下面，就能一起转进去。
lesson-eight-swap = 为何不能只换两块
eight-lesson-two-swaps = 每绕一圈都会动三块，相当于对调两次，不会只有一次。
eight-lesson-twins = 看似只对调了一次，其实两朵花也悄悄对调了。
eight-cleared-detail = { $n }步，一步不多
eight-failed = 步数用完了
eight-failed-detail = 棋盘将恢复原样
eight-won = 全部通关！
mode-practice = 练习
mode-fifteen = 十五数码
eight-fifteen-blurb = 4×4棋盘共20关，只有最短解法才算过关。
eight-practice-blurb = 自选解开棋盘所需的步数。可以撤销、看提示、请教练，步数不限。
eight-free = 自由模式
eight-free-blurb = 随机4×4棋盘，慢慢玩，可撤销、看提示。
eight-depth = { $n }步题
eight-solved = 解开了！
eight-tip-practice = 把方块按顺序排好，每一步都能撤销。
eight-puzzle = 第{ $n }题
eight-puzzle-blurb = 一道题，学一招。
eight-flower = 花朵
eight-tip-flowers = 花朵看起来都一样。如果最后两个数字反了，就把花朵也对调一下。
eight-puzzle-1 = 三人转
eight-puzzle-1-idea = 绕田字格滑一圈，三个方块就轮换了位置。
eight-puzzle-2 = 击鼓传花
eight-puzzle-2-idea = 两个田字格共用中心。先转一个，再转另一个。
eight-puzzle-3 = 能屈能伸
eight-puzzle-3-idea = 把顶行折进田字格，转一圈，再展开。
eight-puzzle-4 = 列队巡游
eight-puzzle-4-idea = 外圈已经排好队了，让它们绕着5走。
eight-puzzle-5 = 插队
eight-puzzle-5-idea = 1站错了位置。从中间穿过去，再齐步归位。
eight-puzzle-6 = 来早一步
eight-puzzle-6-idea = 3来得太早，让它在中间等队伍过去。
eight-puzzle-7 = 出双入对
eight-puzzle-7-idea = 把2停在角上，3放在它下面，再一起转进去。
eight-puzzle-8 = 前后颠倒
eight-puzzle-8-idea = 先把3和2分开，再一起送进去。
eight-puzzle-9 = 横竖一样
eight-puzzle-9-idea = 列和行是一个道理，把4和7一起送进去。
eight-puzzle-10 = 并蒂花开
eight-puzzle-10-idea = 两块无法单独对调。想换7和8，花朵也得换。
eight-puzzle-11 = 天各一方
eight-puzzle-11-idea = 远处的两朵花对调了，7和8才能对调。
eight-puzzle-12 = 镜中世界
eight-puzzle-12-idea = 两次对调正好抵消，这回花朵不用换。
eight-tip-free = { $device ->
    [touch] 轻点与空位同行或同列的任意方块。
    [keyboard] 用方向键把方块滑进空位。
    [pad] 用十字键把方块滑进空位。
   *[mouse] 点击与空位同行或同列的任意方块。
}
eight-tip-building = 正在准备求解器，仅需一次。你可以继续玩。
hud-solver-depth = 所需步数
eight-tip-searching = 正在寻找最短解法…
hud-solver = 求解器
page-emblem-eight = 8

## Gems

gems-name = 宝石消除
gems-goal = 交换相邻的宝石，横向或纵向连成三颗以上即可消除，每颗10分。落下的宝石再次连成一线，得分变为两倍、三倍，依此类推。在「旅程」「街机」和「禅境」中，连得更长或连出拐角会生成特殊宝石，两颗互换还能组合。「谜题」中不会补充宝石：要在限定步数内全部消除，必要时可把宝石横着滑进空位。
gems-mouse = 把宝石拖向相邻的宝石，或依次点击两颗。
gems-touch = 把宝石拖向相邻的宝石，或依次轻点两颗。
gems-pad = 十字键移动光标。按 A 选中宝石，再用十字键交换。按 Y 提示一种可行的交换。
gems-keys = 方向键移动光标。按空格键选中宝石，再用方向键交换。按 H 提示一种可行的交换，教练（C）会指出最佳交换。
gems-mode-classic = 30步挑战
gems-mode-original = 自由交换
gems-classic-blurb = 用30步冲击最高分，每次交换都必须能消除。
gems-original-blurb = 随意交换，永不结束。不计入排名。
gems-tip = 交换相邻的宝石，连成三颗以上。
gems-tip-no-match = 这样换消除不了，不扣步数。
gems-tip-resting = 换错太多次了，请稍等片刻。
gems-coach = 最佳交换
gems-tip-no-hint = 只换一次的话，哪里都消除不了。
gems-tip-reshuffled = 没有可消除的宝石了，已重新排列。
gems-over = 打得不错
gems-arcade-blurb = 大棋盘限时两分钟，火箭、炸弹、彩虹石齐上阵。
gems-tip-start = 第一次交换后开始计时。
gems-tip-arcade = 四连、五连、L 形或 T 形会生成特殊宝石。试试把两颗互换！
gems-tip-no-line = 这样换消除不了。
gems-tip-blaster = 火箭！消除它，就会沿箭头发射。
    .blaster = { $word }！消除它，就会沿直线发射。
gems-tip-bomb = 炸弹！消除它，就能炸掉周围的宝石。
    .bomb = { $word }！消除它，就能炸掉周围的宝石。
gems-tip-clearer = 彩虹石！和任意宝石交换，就能清除那种颜色。
    .clearer = { $word }！和任意宝石交换，就能清除那种颜色。
gems-blaster = 火箭：四连
    .blaster = { $word }：四连
gems-blaster-note = 清除整行或整列
gems-bomb = 炸弹：L 形或 T 形
    .bomb = { $word }：L 形或 T 形
gems-bomb-note = 清除周围一圈
gems-clearer = 彩虹石：五连
    .clearer = { $word }：五连
gems-clearer-note = 清除一种颜色
gems-tip-time-up = 时间到！剩下的特殊宝石全部引爆。
mode-journey = 旅程
gems-journey-blurb = 共48关，在步数用完前达成目标。
gems-zen-blurb = 有特殊宝石，不计时，不结束。不计入排名。
gems-stage = 第{ $n }关：{ $name }
gems-out-of-moves = 步数用完了
hud-goals = 目标
hud-goals-left = 还需收集
hud-moves-spare = 结余步数
gems-goal-round = 碧玺
    .gem-round = { $word }
gems-goal-square = 蓝宝石
    .gem-square = { $word }
gems-goal-triangle = 紫水晶
    .gem-triangle = { $word }
gems-goal-diamond = 红宝石
    .gem-diamond = { $word }
gems-goal-hexagon = 祖母绿
    .gem-hexagon = { $word }
gems-goal-star = 黄玉
    .gem-star = { $word }
gems-goal-leaf = 金箔
    .gold-leaf = { $word }
gems-goal-charms = 护身符
    .charm = { $word }
gems-goal-cages = 笼子
    .cage = { $word }
gems-goal-crates = 木箱
    .crate = { $word }
gems-tip-collect = 消除或炸掉「目标」中的宝石。
gems-tip-leaf = 在金箔上消除，就能揭下它。
    .gold-leaf = 在{ $word }上消除，就能清理这一格。
gems-tip-charm = 消除护身符下方的宝石，让它落到底。
    .charm = 消除{ $word }下方的宝石，让它落到底。
gems-tip-cage = 笼子里的宝石不能移动，消除它就能打破笼子。
    .cage = { $word }里的宝石不能移动，参与消除就能脱困。
gems-tip-crate = 在木箱旁消除，就能打碎它。
    .crate = 在{ $word }旁消除，就能打碎它。
gems-tip-finale = 结余的每一步都会加分，并化作火箭发射！
    .blaster = 结余的每一步都会加分并引爆！
lesson-gems = 宝石消除
gems-lesson-three = 交换两颗宝石，连成三颗。
gems-lesson-four = 连成四颗，就会生成特殊宝石。
gems-lesson-blaster = 消除特殊宝石，就能引爆它。
gems-lesson-pair = 现在把两颗特殊宝石互换！
lesson-gems-leaf = 金箔
    .gold-leaf = { $word }
gems-lesson-leaf = 在金箔上消除，就能揭下它。
    .gold-leaf = 在{ $word }上消除，就能清理这一格。
lesson-gems-cages = 笼子
    .cage = { $word }
gems-lesson-cage = 笼子里的宝石不能移动，把同色的凑过去。
    .cage = { $word }里的宝石不能移动，把同色的凑过去。
lesson-gems-crates = 木箱
    .crate = { $word }
gems-lesson-crate = 在木箱旁消除，就能打碎它。
    .crate = 在{ $word }旁消除，就能打碎它。
lesson-gems-bands = 铁箍木箱
    .crate = 加固的{ $word }
gems-lesson-bands = 第一下只能打断铁箍。
    .crate = 要打两下才会碎。
lesson-gems-charms = 护身符
    .charm = { $word }
gems-lesson-charm = 给护身符清出一条路，让它落到底。
    .charm = 给{ $word }清出一条路，让它落到底。
spoken-charm = 护身符
    .charm = { $word }
spoken-inlay = 墙壁
spoken-crate = 木箱
    .crate = { $word }
spoken-banded-crate = 铁箍木箱
    .crate = 加固的{ $word }
spoken-caged = 笼子里的{ $what }
    .cage = { $word }里的{ $what }
spoken-on-leaf = 金箔上的{ $what }
    .gold-leaf = { $word }上的{ $what }
gems-stage-1 = 晨光
gems-stage-2 = 仙女棒
gems-stage-3 = 金箔
gems-stage-4 = 折扇
gems-stage-5 = 烟花
gems-stage-6 = 鸟笼
gems-stage-7 = 月洞窗
gems-stage-8 = 山门
gems-stage-9 = 库房
gems-stage-10 = 地下藏金
gems-stage-11 = 护身符
gems-stage-12 = 沙漏
gems-stage-13 = 铁箍
gems-stage-14 = 描金抽屉
gems-stage-15 = 六色缤纷
gems-stage-16 = 古井
gems-stage-17 = 方格布
gems-stage-18 = 庙会之夜
gems-stage-19 = 双塔
gems-stage-20 = 蝴蝶
gems-stage-21 = 铁窗
gems-stage-22 = 火药桶
gems-stage-23 = 梅花
gems-stage-24 = 石阶
gems-stage-25 = 三个愿望
gems-stage-26 = 窗棂
gems-stage-27 = 踏脚石
gems-stage-28 = 宝船
gems-stage-29 = 天守阁
gems-stage-30 = 彩虹桥
gems-stage-31 = 瀑布
gems-stage-32 = 陀螺
gems-stage-33 = 灯会
gems-stage-34 = 枯山水
gems-stage-35 = 暗格
gems-stage-36 = 双井
gems-stage-37 = 风车
gems-stage-38 = 金阁
gems-stage-39 = 百鸟园
gems-stage-40 = 山口
gems-stage-41 = 屏风
gems-stage-42 = 护城河
gems-stage-43 = 火树银花
gems-stage-44 = 头盔
gems-stage-45 = 朝圣之路
gems-stage-46 = 金库
gems-stage-47 = 繁星之夜
gems-stage-48 = 机关之心
gems-puzzle-blurb = 几步之内消除全部宝石，不会有新的落下。
gems-puzzle-title = 第{ $n }题：{ $name }
gems-tip-puzzle = 用{ $n }步消除全部宝石。
gems-tip-upwards = 宝石只能横着滑进空位，不能向上。
gems-tip-out-of-swaps = 步数用完了！撤销后换个思路吧。
gems-tip-stranded = 圈出的宝石不够连成一线了，撤销后再试试。
gems-tip-nothing-moves = 无路可走了，撤销后换个思路吧。
gems-tip-hint = 走圈出的这一步，就还能全部消除。
gems-tip-astray = 已经无法全部消除了，请撤销{ $n }步。
gems-adds = +{ $n }步
gems-cleared = 全部消除！
gems-wrong-turns = { $n ->
    [0] 完美！一次成功。
   *[other] 其中{ $n }步是失误的罚步。
}
gems-slide = 滑动
gems-slide-note = 横着滑进空位
gems-set-blaster = 火箭
    .blaster = { $word }
gems-cage-note = 不移动，也不下落
gems-crate-note = 在旁边消除即碎
lesson-gems-puzzle = 谜题
gems-lesson-clear = 这里不会落下新宝石，把它们全部消除吧！
gems-lesson-slide = 把宝石横着滑进空位，这也算一步。
lesson-gems-blasters = 火箭
    .blaster = { $word }
gems-lesson-sweep = 消除特殊宝石，它会清除一整行。
gems-lesson-cross = 两颗互换，能同时清除一行和一列。
gems-puzzle-1 = 水到渠成
gems-puzzle-1-idea = 消除一排，上面的宝石落下来又是一排。
gems-puzzle-2 = 多米诺
gems-puzzle-2-idea = 把宝石叠好，一次交换连消三排。
gems-puzzle-3 = 华而不实
gems-puzzle-3-idea = 最华丽的连锁是个陷阱，从小处着手。
gems-puzzle-4 = 靠边站
gems-puzzle-4-idea = 宝石能横着滑进空位，两边的台阶都要用上。
gems-puzzle-5 = 一步闲棋
gems-puzzle-5-idea = 什么都不消的一步，也能盘活全局。
gems-puzzle-6 = 釜底抽薪
gems-puzzle-6-idea = 从底下抽走一颗，整列都会落下。
gems-puzzle-7 = 五星连珠
gems-puzzle-7-idea = 五颗同色必须一起消。只消三颗，就会剩下两颗。
gems-puzzle-8 = 姗姗来迟
gems-puzzle-8-idea = 四颗已就位，可一共有五颗。先把最后一颗接来。
gems-puzzle-9 = 平分秋色
gems-puzzle-9-idea = 五连很诱人，可一共有六颗。分成两组三连吧。
gems-puzzle-10 = 一扫而空
gems-puzzle-10-idea = 火箭能清除整行，落单的宝石也不例外。
gems-puzzle-11 = 直达一楼
gems-puzzle-11-idea = 火箭不在该在的那一行，让它先落下再发射。
gems-puzzle-12 = 鹊桥相会
gems-puzzle-12-idea = 两枚火箭都连不成线，那就让它们相会。
gems-puzzle-13 = 笼中鸟
gems-puzzle-13-idea = 笼子里的宝石动不了，把同色的凑过去。
gems-puzzle-14 = 时机未到
gems-puzzle-14-idea = 笼子正托着东西，别急着打开。
gems-puzzle-15 = 屋檐之下
gems-puzzle-15-idea = 笼子不会下落，它下面还有空间。
gems-puzzle-16 = 送货上门
gems-puzzle-16-idea = 木箱也得清掉，在它旁边消除吧。
gems-puzzle-17 = 清仓
gems-puzzle-17-idea = 先打碎一边的木箱，留一排对付剩下的。
gems-puzzle-18 = 顶梁柱
gems-puzzle-18-idea = 木箱是个架子，最后再打碎它。
gems-puzzle-19 = 雪崩
gems-puzzle-19-idea = 两次普通的三连，然后轰然而下。
gems-puzzle-20 = 转角相遇
gems-puzzle-20-idea = 五颗同色，不一定要排成一条直线。
gems-puzzle-21 = 两座宝塔
gems-puzzle-21-idea = 地方这么宽敞，滑动比交换更管用。
gems-puzzle-22 = 滚雪球
gems-puzzle-22-idea = 守住一个位置，等宝石自己落过来。
gems-puzzle-23 = 山间小路
gems-puzzle-23-idea = 从高坡下手，山脚留到后面。
gems-puzzle-24 = 满满一盒
gems-puzzle-24-idea = 没有空位可用，动手前先数数每种有几颗。
gems-puzzle-25 = 烟囱
gems-puzzle-25-idea = 这枚火箭朝上发射，把落单的放到它的路线上。
gems-puzzle-26 = 连珠炮
gems-puzzle-26-idea = 一枚火箭能引爆另一枚。
gems-puzzle-27 = 各个击破
gems-puzzle-27-idea = 别急着互换，一枚一枚地发射。
gems-puzzle-28 = 越狱
gems-puzzle-28-idea = 有颗笼中宝石没有同伴，只能靠火箭解救。
gems-puzzle-29 = 瞄准
gems-puzzle-29-idea = 火箭和别的宝石一样，也能滑动。
gems-puzzle-30 = 鞭长莫及
gems-puzzle-30-idea = 普通的消除够不着那些木箱，把火箭送下去。
gems-puzzle-31 = 哼哈二将
gems-puzzle-31-idea = 两个笼子，各要花上一步。
gems-puzzle-32 = 城池
gems-puzzle-32-idea = 先理好屋顶，再拆城墙。
gems-puzzle-33 = 三三得九
gems-puzzle-33-idea = 九颗同色，到处都能连长。只消三连就好。
gems-puzzle-34 = 山谷
gems-puzzle-34-idea = 中途得有一步什么都不消。
gems-puzzle-35 = 深谋远虑
gems-puzzle-35-idea = 一共五步，只有一条路走得通。
gems-puzzle-36 = 藏宝阁
gems-puzzle-36-idea = 从边上下手，把连锁留到最后。
spoken-gem = { $n ->
    [0] 圆形宝石
    [1] 方形宝石
    [2] 三角形宝石
    [3] 菱形宝石
    [4] 六边形宝石
   *[5] 星形宝石
}
spoken-row = { $what }，带横向火箭
    .blaster = { $what }，带横向{ $word }
spoken-column = { $what }，带纵向火箭
    .blaster = { $what }，带纵向{ $word }
spoken-bomb = { $what }，带炸弹
    .bomb = { $what }，带{ $word }
spoken-clearer = 彩虹石
    .clearer = { $word }
page-emblem-gems = 宝

## Maze

hud-lives = 生命
hud-next-shift = 下次变阵
maze-name = 百变迷宫
maze-goal = 吃光所有豆子，躲开幽灵。迷宫每隔几秒就会变阵：玻璃墙沉下，条纹处升起新墙。墙不会从任何人脚下升起。你有五条命。在「发条」和「街机」中，吃下能量豆就能暂时反捉幽灵。「发条」中只有少数墙会动，用升起的墙挡住幽灵还能得分。
maze-mouse = 移动鼠标可显示方向按钮，也可以在迷宫上拖动。
maze-touch = 在迷宫上滑动，或轻点方向按钮。一次滑动可以连拐几个弯。
maze-pad = 用十字键或左摇杆转向，可以在路口前提前按。
maze-keys = 用方向键或 WASD 转向。可以提前按：转向指令会保留两个路口。
maze-original-blurb = 五条命，迷宫每三秒一变。
maze-mode-original = 只吃豆子
maze-tip = 玻璃墙还挡着路，条纹处还能通过。
maze-legend = 变阵时
maze-closes = 关闭
maze-opens = 打开
maze-stays = 不变
maze-caught = 被抓住了！
maze-lives-left = 还剩{ $n }条命
maze-over = 游戏结束
hud-multiplier = 倍率
hud-power = 能量
maze-arcade-blurb = 有能量豆和高额奖励，迷宫还会越变越大。
maze-tip-arcade = 连续吃豆，倍率就会上升。
maze-tip-power = 快捉幽灵！每捉一只，得分翻倍。
maze-tip-fading = 能量快用完了。
maze-tip-chase = 小红醒了，它会直冲你来。
maze-tip-ambush = 小粉醒了，它会赶到你前方的标记处。
maze-tip-flank = 小青醒了，它会和小红两面夹击。
maze-tip-wander = 小橙醒了，它只会到处闲逛。
mode-clockwork = 发条
maze-clockwork-blurb = 吃豆加速，用活动墙挡住幽灵。
maze-tip-clockwork = 变阵前一刻，让条纹隔在你和幽灵之间。
maze-tip-shut-out = 挡住了！下一次得分更高。
maze-tip-last-shut-out = 挡住了！到下一关才能再得分。
maze-tip-idle-shut-out = 挡住了！想得分就别停下脚步。
maze-stage = 第{ $n }关：{ $name }
maze-courtyard = 中庭
maze-avenues = 大道
maze-keep = 内城
maze-storm = 风暴
maze-banquet = 盛宴
maze-tip-avenues = 三条大道永不关闭，在上面尽情加速吧！
maze-tip-keep = 内城只有四道门，别被堵在里面。
maze-tip-storm = 变阵快了一倍，盯紧条纹！
maze-tip-banquet = 八颗能量豆，狩猎时间到！
mode-trial = 试炼
maze-trial-blurb = 一分钟，一个目标，墙按固定顺序变化。
hud-aim-dots = 已吃豆子
hud-aim-unbroken = 连续吃豆
hud-aim-shut-out = 挡住次数
hud-aim-at-once = 同时挡住
hud-aim-catch = 已捉幽灵
maze-aim-dots = 在一分钟内吃光所有豆子。
maze-aim-shut-out = 挡住幽灵{ $n }次。要在变阵前一刻穿过条纹。
maze-run-broken = 那里没有豆子！
maze-walled-off = 路被封死了！
maze-power-spent = 能量用完了！
maze-try-again = 回到起点
maze-trial-1 = 芝麻开门
maze-trial-1-idea = 吃光所有豆子。玻璃墙会沉下，放你进去。
maze-trial-2 = 过时不候
maze-trial-2-idea = 每个角落只开一次，在玻璃墙沉下前赶到。
maze-trial-3 = 打烊时分
maze-trial-3-idea = 角落关上就不再开，先去有条纹的地方。
maze-trial-4 = 闭门羹
maze-trial-4-idea = 等小红靠近，在变阵前一刻穿过条纹。
maze-trial-5 = 一箭双雕
maze-trial-5-idea = 把两只幽灵引进同一条路，一起挡住。
maze-trial-6 = 安全屋
maze-trial-6-idea = 等三只都围上来，再把自己关进正中间。
maze-trial-7 = 一笔画
maze-trial-7-idea = 吃光豆子，不能踩到空地。想好路线再出发。
maze-trial-8 = 静候佳机
maze-trial-8-idea = 每个房间都在玻璃门前收尾，等待不算中断。
maze-trial-9 = 留到最后
maze-trial-9-idea = 趁条纹还能过就先过，剩下的回头再吃。
maze-trial-10 = 反客为主
maze-trial-10-idea = 等两只幽灵靠近，再吃能量豆捉住它们。
maze-trial-11 = 回马枪
maze-trial-11-idea = 等三只都追在身后，再吃能量豆，掉头反击。
maze-trial-12 = 瓮中捉鳖
maze-trial-12-idea = 大门一关，宝库就开。把四只全引进来。
maze-clockwork-stages = 发条选关
maze-arcade-stages = 街机选关
maze-tab-clockwork = 追逐
maze-stages-blurb = 从到达过的任意一关开始。
maze-clockwork-from = 发条第{ $n }关
maze-arcade-from = 街机第{ $n }关
lesson-maze = 百变迷宫
maze-lesson-steer = 选个方向，你会一直前进，直到碰上墙。
maze-lesson-dots = 吃光所有豆子就能过关。
maze-lesson-shift = 变阵时，条纹处升起墙，玻璃墙则会沉下。
maze-lesson-power = 幽灵会抓你，除非你先吃下能量豆。
maze-lesson-shut-out = 穿过条纹，把幽灵挡在身后。
lesson-maze-unbroken = 一气呵成
maze-lesson-unbroken = 一颗接一颗地吃，踩到空地就得重来。
page-emblem-maze = 迷

## Ten

hud-sum = 合计
ten-name = 凑十
ten-goal = 选出相加正好等于10的方块，它们就会消失。超过10，方块会放回原处。从第一次选择起限时30秒，换棋盘时暂停计时。「冲刺」中，组合越长越快，奖励越多；「禅境」不计时。「谜题」中只能选相邻的方块，方块会下落，目标是清空棋盘。翻面块每下落一次就翻一次面。
ten-mouse = 点击或拖过方块来选择，再点一次可放回。
ten-touch = 轻点或滑过方块来选择，再点一次可放回。
ten-pad = 十字键移动光标，按 A 选择方块，再按一次可放回。
ten-keys = 按数字键选择对应的方块，也可以用方向键和空格键。退格键放回上一块。按错数字会锁定数字键，停手片刻即可解锁。
ten-original-blurb = 30秒内，能凑几个10就凑几个。
ten-mode-original = 30秒挑战
ten-tab-rush = 限时挑战
ten-tip = 选出相加等于10的数字。
ten-tip-start = 选出相加等于10的数字。第一次选择后开始计时。
ten-tip-over = 超过10了。
ten-tip-rescued = 凑不出10了，已补充新方块。
ten-tip-pairs-only = 已补充新方块。这一盘现在只有两块的组合能得分。
ten-to-go = 还差{ $n }
ten-made = 正好10！
mode-rush = 冲刺
mode-zen = 禅境
hud-chain = 连击
ten-rush-blurb = 长组合和清空棋盘能加时，手快还能连击。
ten-zen-blurb = 不计时，不结束。不计入排名。
ten-tip-rush = 长组合能加时。清空棋盘加得更多，另奖1,000分。
ten-tip-drift = 方块开始漂动了，选中的不会动。
ten-tip-zen = 选出相加等于10的数字，慢慢来。
ten-cleared-zen = 新方块马上就来
ten-tip-typing = 数字键已锁定，等方块亮起再按。
mode-puzzle = 谜题
ten-puzzle-blurb = 清空棋盘。只能选相邻的方块，方块会下落。
ten-puzzle = 第{ $n }题
ten-named = 别出心裁
ten-puzzle-61 = 左邻右舍
ten-puzzle-61-idea = 用相邻的方块凑出10，一块也别剩。
ten-puzzle-62 = 挑剔的9
ten-puzzle-62-idea = 大数字的搭档少，要给它们留着。
ten-puzzle-63 = 三人行
ten-puzzle-63-idea = 眼前的每一对都是陷阱，先从三块下手。
ten-puzzle-64 = 从天而降
ten-puzzle-64-idea = 清掉下面的方块，让它落到搭档身旁。
ten-puzzle-65 = 飞流直下
ten-puzzle-65-idea = 每凑出一个10，下一组就会落到位。
ten-puzzle-66 = 先上后下
ten-puzzle-66-idea = 下落会拆散组合，趁底下还在，先消高处的。
ten-puzzle-67 = 另一面
ten-puzzle-67-idea = 翻面块下落时会翻面，你需要的正是它的背面。
ten-puzzle-68 = 背靠背
ten-puzzle-68-idea = 两个翻面块的背面正好凑成10。
ten-puzzle-69 = 按兵不动
ten-puzzle-69-idea = 一个翻面块必须翻，另一个一次也不能落。
ten-puzzle-70 = 翻来覆去
ten-puzzle-70-idea = 落两次就翻两次，又回到原来那一面。
ten-puzzle-71 = 一落千丈
ten-puzzle-71-idea = 落得再远也只翻一次，把下面两块一起消掉。
ten-puzzle-72 = 一二三
ten-puzzle-72-idea = 三个翻面块，要分别落一次、两次和三次。
ten-flip = 翻面块
ten-flip-effect = 每下落一次就翻一次面。
ten-spoken-flip = { $n }，背面是{ $back }
ten-tip-flip = 清空棋盘。翻面块每下落一次就翻一次面。
ten-tip-puzzle = 用相邻的方块凑出10，清空棋盘。
ten-tip-openings = 清空棋盘。第一步有{ $all }种走法，只有{ $n }种能赢。
ten-tip-out-of-reach = 只能选上下左右相邻的方块。撤销可放回一块。
ten-tip-stuck = 凑不出10了，撤销后换个顺序吧。
ten-tip-hint = 消掉圈出的方块，就还能清空棋盘。
ten-tip-astray = 已经无法清空棋盘了，请撤销{ $n }步。
hud-winnable = 是否有解
hud-winnable-yes = 有解
hud-winnable-no = 无解
hud-winnable-undo = 撤销{ $n }步
ten-emptied = 全部清空！
hud-wrong-turns = 失误
ten-wrong-turns = { $n ->
    [0] 完美！没有一次失误。
   *[other] 失误{ $n }次（撤销和重来都算）。
}
lesson-ten = 凑出10
ten-lesson-pairs = 选出相加等于10的两个方块。
ten-lesson-groups = 三块或更多也能凑出10。
ten-lesson-drag = { $device ->
    [keyboard] 按数字键也能选择方块。
    [pad] 现在用这四块凑出10。
   *[other] 也可以一笔划过它们。
}
lesson-ten-puzzle = 清空棋盘
ten-lesson-touch = 在谜题中，选出的方块必须相邻。
ten-lesson-fall = 方块会落进空位，遇到新邻居。
ten-lesson-order = 顺序很重要，别让任何一块落单。
lesson-ten-flip = 翻面块
ten-lesson-flip = 翻面块下落时会翻面，角标是它背面的数字。
ten-lesson-flip-far = 不管落多远，都只翻一次。
ten-lesson-flip-twice = 让它落两次，就会翻回原来那一面。
spoken-picked = { $what }，已选中
page-emblem-ten = 十
