# What `rasa-frames init` writes into a bot in Chinese. Model-written; ../en/starters.yml explains the keys.
# The spaces between words are taken out, unless the bot's own examples have them.

spaced: false

switch_frame:
  plain:
    - 返回 之前 的
    - 回到 上 一个
    - 回到 第一个
    - 我们 回到 第二个 吧
    - 能 回到 之前 那个 吗
    - 回到 我们 刚才 说 的
    - 换回 最初 那个
    - 回到 我 第一次 的 搜索
    - 回到 我 上次 的 请求
    - 从 刚才 停下 的 地方 继续
    - 还是 继续 之前 那个
    - 把 先前 那个 找 回来
  task:
    - 回到 {task}
    - 回到 之前 的 {task}
    - 继续 刚才 的 {task}
  value:
    - 回到 {value}
    - 回到 {value} 那个
    - 切换 回到 {value}
    - 能 回到 {value} 那个 吗
  both:
    - 回到 {value} 的 {task}
    - 回到 之前 {value} 的 {task}

request_compare:
  plain:
    - 比较 一下 它们
    - 对比 这 两个
    - 比较 第一个 和 第二个
    - 把 这个 和 上 一个 比较 一下
    - 做 个 对比
    - 它们 有 什么 区别
    - 这个 和 之前 那个 有 什么 不同
    - 放在 一起 比一比
  value:
    - 对比 {value} 和 {other}
    - 把 这个 和 {value} 比较 一下

list_frames:
  plain:
    - 我们 都 聊 了 什么
    - 到 目前 为止 看 过 哪些
    - 列出 我们 聊 过 的 所有 内容
    - 给 我 总结 一下
    - 回顾 一下 这次 对话
    - 提醒 我 之前 说 过 什么
    - 我 都 问 过 什么
    - 总结 一下 我们 做 了 什么

affirm:
  plain:
    - 是
    - 是 的
    - 对
    - 好 的
    - 可以
    - 继续 吧
    - 好 的 请 继续
    - 就 这么 办

negate:
  plain:
    - 不
    - 不 是
    - 不要
    - 不用 了
    - 不 别 这样
    - 算了
    - 不 算了 吧
    - 还是 不要 了

answers:
  affirm: [是, 是 的, 对, 好 的]
  negate: [不, 不 是, 不要, 不用 了]

comparing: [对比, 比较一下]
first: 第一个

unmarked:
  amount-of-money: [50 元, 200 块]
  duration: [3 天, 2 小时]
  number: ["8", "12"]
  time: [上周, 明天]

declined: 好的，那就先不办了。
