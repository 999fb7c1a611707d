# The words that may stand around a pick. Model-written. ../en/framing.yml explains each key.

anywhere: [请, 麻烦, 吧, 啊, 呀, 哦, 噢, 嗯, 嗯嗯, 呃, 哈, 哈哈, 啦, 呗, 喽, 好的, 好吧, 好啊, 好呀, ok, okay, emm, 当然, 现在]
opening: [好, 行, 对, 是的, 那, 那就, 还是, 想, 帮我, 需要, 决定, 打算, 直接, 先, 只要, 就是, 用, 试试, 来一个, 来个, 来一份, 来一杯]
closing: [就行, 就好, 就可以, 即可, 好了, 可以, 就行了, 就好了, 就可以了]
greeting: [谢谢, 多谢, 感谢, 谢了, 你好, 您好]
request: [可以吗, 好吗, 行吗, 能给我, 可以给我]
hedge: [可能, 也许, 应该, 好像, 觉得]
remark: [介绍, 详情, 说说, 讲讲]
