# Model-written and model-labelled.
config:
  language: zh
  slots: [drink, city, date, service, area, clothing, size, licence, district, recipient, budget, destination, weight]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: 办公室点奶茶
  steps:
  - {user: '想喝[奶茶](drink)，有啥推荐', intent: search, label: milk}
  - offers:
      boba: {name: 黑糖波波, price: 16, base: 红茶, topping: 珍珠}
      taro: {name: 厚芋泥啵啵, price: 19, base: 茉莉绿茶, topping: 芋泥}
      osm: {name: 桂花轻乳, price: 14, base: 乌龙, topping: 无}
      bean: {name: 相思奶茶, price: 12, base: 红茶, topping: 红豆}
  - {user: '芋泥那个能做热的吗', intent: ask, event: switched, active: taro}
  - {user: '可以再加份珍珠不', intent: ask, event: same, active: taro}
  - {user: '热量多少啊', intent: ask, event: same, active: taro}
  - {user: '妈呀 算了不要了', intent: reject, event: referenced, referenced: [taro]}
  - {user: '来杯红茶底的吧', intent: select, event: ambiguous}
  - {user: '第一个', intent: select, event: switched, active: boba}
  - {user: '第二杯半价吗', intent: ask, event: same, active: boba}
  - {user: '同事要[果茶](drink)，看看', intent: search, event: created, label: fruit}
  - offers:
      grape: {name: 多肉葡萄, price: 22, base: 绿茶, topping: 芝士奶盖}
      lemon: {name: 手打柠檬茶, price: 13, base: 鸭屎香, topping: 无}
      peach: {name: 蜜桃四季春, price: 15, base: 四季春, topping: 椰果}
  - {user: '后两个哪个没那么酸', intent: compare, event: referenced, referenced: [lemon, peach]}
  - {user: '她说今天老板请客那必须点最贵的哈哈哈', intent: select, event: switched, active: grape}
  - {user: '柠檬和蜜桃也各来一杯', intent: add, event: referenced, referenced: [lemon, peach]}
  - {user: '我自己那杯换成桂花的', intent: search, event: switched, active: osm}
  - {user: '嗯嗯对', intent: agree, event: same, active: osm}
  - {user: '辛苦啦～', intent: chat, event: same, active: osm}
- name: 订酒店
  steps:
  - {user: '帮我看下[成都](city)的酒店', intent: search, label: cd}
  - {user: '[10月3号](date)入住', intent: search, event: same, active: cd}
  - offers:
      jinli: {name: 锦里小院客栈, location: 武侯祠, price: 268, rating: 4.5, room: 大床房}
      yunshang: {name: 云上高空酒店, location: 春熙路, price: 628, rating: 4.7, room: 双床房}
      panda: {name: 竹隐亲子民宿, location: 熊猫基地, price: 458, rating: 4.9, room: 家庭房}
  - {user: '评分最高的那家带早餐吗', intent: ask, event: switched, active: panda}
  - {user: '从那儿去春熙路要多久', intent: ask, event: same, active: panda}
  - {user: '628的太贵了 不考虑', intent: reject, event: referenced, referenced: [yunshang]}
  - {user: '锦里那个隔音咋样', intent: ask, event: switched, active: jinli}
  - {user: '还有别的吗', intent: more, event: same, active: jinli}
  - offers:
      quanji: {name: 全季宽窄巷子店, location: 宽窄巷子, price: 399, rating: 4.6, room: 双床房}
      hanting: {name: 汉庭东站店, location: 成都东站, price: 219, rating: 4.3, room: 大床房}
  - {user: '订全季太古里店', intent: select, event: ambiguous}
  - {user: '哦看错了，就宽窄巷子店', intent: select, event: switched, active: quanji}
  - {user: '这家跟竹隐比哪个更适合带娃', intent: compare, event: referenced, referenced: [quanji, panda]}
  - {user: '要是改去[乐山](city)呢', intent: search, event: created, label: ls}
  - offers:
      jiang: {name: 望江楼宾馆, location: 大佛景区, price: 320, rating: 3.9, room: 标间}
  - {user: '分这么低，pass', intent: reject, event: referenced, referenced: [jiang]}
  - {user: '还是回到[成都](city)吧', intent: go_back, event: switched, active: cd}
  - {user: '娃吵着要看滚滚，就住熊猫基地那家了', intent: select, event: switched, active: panda}
  - {user: '能免费取消吧？', intent: ask, event: same, active: panda}
- name: 找阿姨
  steps:
  - {user: '你好，想找个[保洁](service)阿姨', intent: search, label: clean}
  - {user: '家里[九十平](area)', intent: search, event: same, active: clean}
  - offers:
      wang: {name: 王桂芳, age: 52, hometown: 安徽, experience: 12年, price: 55}
      li: {name: 李秀梅, age: 45, hometown: 四川, experience: 6年, price: 50}
      wang2: {name: 王丽, age: 36, hometown: 河南, experience: 2年, price: 40}
  - {user: '约王阿姨吧', intent: select, event: ambiguous}
  - {user: '王桂芳', intent: select, event: switched, active: wang}
  - {user: '她自己带工具吗', intent: ask, event: same, active: wang}
  - {user: '第一次上门3个小时够不够', intent: ask, event: same, active: wang}
  - {user: '四川那位怕不怕狗？我家有只金毛', intent: ask, event: switched, active: li}
  - {user: '那她来不了，排除吧', intent: reject, event: referenced, referenced: [li]}
  - {user: '两位姓王的谁干活更细', intent: compare, event: referenced, referenced: [wang, wang2]}
  - {user: '行，就经验最多的', intent: agree, event: switched, active: wang}
  - {user: '另外[油烟机清洗](service)你们做吗', intent: search, event: created, label: hood}
  - offers:
      zhao: {name: 赵建国, age: 41, hometown: 江苏, experience: 8年, price: 160}
  - {user: '可以的', intent: agree, event: switched, active: zhao}
  - {user: '是拆下来洗吗', intent: ask, event: same, active: zhao}
  - {user: '太好了，我婆婆下周来，愁死我了', intent: chat, event: same, active: zhao}
- name: 买冬装
  steps:
  - {user: '在吗 有没有[羽绒服](clothing)', intent: search, label: down}
  - {user: '我穿[M](size)', intent: search, event: same, active: down}
  - offers:
      puff: {name: 云朵面包服, color: 奶白, length: 短款, filling: 鸭绒, price: 399}
      polar: {name: 极地加厚款, color: 黑色, length: 长款, filling: 鹅绒, price: 1099}
      light: {name: 轻薄立领款, color: 雾霾蓝, length: 短款, filling: 鸭绒, price: 199}
      belt: {name: 收腰通勤款, color: 卡其, length: 中长款, filling: 鸭绒, price: 569}
  - {user: '短款的都不要 冻屁股', intent: reject, event: referenced, referenced: [puff, light]}
  - {user: '鹅绒的零下二十度扛得住吗', intent: ask, event: switched, active: polar}
  - {user: '这件有奶白色的没', intent: ask, event: same, active: polar}
  - {user: '4呢', intent: ask, event: switched, active: belt}
  - {user: '158穿会不会压个子', intent: ask, event: same, active: belt}
  - {user: '返回上一件', intent: go_back, event: switched, active: polar}
  - {user: '加购物车', intent: add, event: same, active: polar}
  - {user: '再看看[毛衣](clothing)', intent: search, event: created, label: knit}
  - offers:
      high: {name: 高领打底衫, color: 燕麦, material: 羊毛, price: 159}
      card: {name: 麻花开衫, color: 酒红, material: 混纺, price: 129}
      cash: {name: 圆领套头衫, color: 浅灰, material: 羊绒, price: 459}
  - {user: '要直播间那件绿条纹的', intent: select, event: ambiguous}
  - {user: '没了啊😭 那开衫', intent: select, event: switched, active: card}
  - {user: '不对不对 我说的是高领那件', intent: reject, event: switched, active: high}
  - {user: '扎脖子不', intent: ask, event: same, active: high}
  - {user: '好哒 我去凑个满减', intent: chat, event: same, active: high}
- name: 驾校报名
  steps:
  - {user: '想考[C2](licence)，有哪些班', intent: search, label: c2}
  - {user: '我住[浦东](district)', intent: search, event: same, active: c2}
  - offers:
      basic: {name: 普通班, price: 5800, duration: 90天, schedule: 工作日, group: 四人一车}
      weekend: {name: 周末班, price: 6800, duration: 120天, schedule: 周六周日, group: 两人一车}
      vip: {name: VIP班, price: 9800, duration: 45天, schedule: 随到随学, group: 一对一}
  - {user: '拿证最快的那个包补考费吗', intent: ask, event: switched, active: vip}
  - {user: '周末也有车接送？', intent: ask, event: same, active: vip}
  - {user: '快一万了，有点肉疼，不报这个', intent: reject, event: referenced, referenced: [vip]}
  - {user: '剩下俩通过率差多少', intent: compare, event: referenced, referenced: [basic, weekend]}
  - {user: '打工人平时根本请不了假，领导脸比锅底还黑，只能六千八那个了', intent: select, event: switched, active: weekend}
  - {user: '科目三在哪练', intent: ask, event: same, active: weekend}
  - {user: '我爸非让我学[C1](licence)，也给我报下价', intent: search, event: created, label: c1}
  - offers:
      econ: {name: 经济班, price: 5200, duration: 100天, schedule: 工作日, group: 四人一车}
      night: {name: 夜训班, price: 6300, duration: 80天, schedule: 晚上, group: 两人一车}
  - {user: '晚上那个练到几点', intent: ask, event: switched, active: night}
  - {user: '教练凶不凶', intent: ask, event: same, active: night}
  - {user: 'emmm这两个都不太行', intent: reject, event: referenced, referenced: [econ, night]}
  - {user: '回到之前那个周末班', intent: go_back, event: switched, active: weekend}
  - {user: 'ok就这样', intent: agree, event: same, active: weekend}
- name: 茶叶礼盒
  steps:
  - {user: '过节想给[老丈人](recipient)买点茶叶', intent: search, label: father}
  - {user: '预算[一千以内](budget)', intent: search, event: same, active: father}
  - offers:
      longjing: {name: 明前龙井, type: 绿茶, origin: 杭州, pack: 瓷罐, price: 880}
      dahongpao: {name: 大红袍, type: 乌龙茶, origin: 福建, pack: 木盒, price: 658}
      puer: {name: 古树普洱, type: 熟茶, origin: 云南, pack: 茶饼, price: 520}
      baicha: {name: 老寿眉, type: 白茶, origin: 福建, pack: 铁盒, price: 368}
  - {user: '他胃不好，绿茶就免了', intent: reject, event: referenced, referenced: [longjing]}
  - {user: '福建那两款口感有什么区别', intent: compare, event: referenced, referenced: [dahongpao, baicha]}
  - {user: '云南的是哪年的料', intent: ask, event: switched, active: puer}
  - {user: '能配个木盒吗，显得上档次', intent: ask, event: same, active: puer}
  - {user: '铁观音多少钱一斤', intent: ask, event: ambiguous}
  - {user: '记混了，我想问的是大红袍', intent: ask, event: switched, active: dahongpao}
  - {user: '好，就要大红袍', intent: select, event: same, active: dahongpao}
  - {user: '送[客户](recipient)的有没有合适的', intent: search, event: created, label: client}
  - offers:
      jin: {name: 金骏眉礼盒, type: 红茶, origin: 武夷山, pack: 皮盒, price: 598}
      mix: {name: 四季茶礼, type: 拼配, origin: 多产地, pack: 小罐装, price: 428}
      moli: {name: 茉莉银针, type: 花茶, origin: 广西, pack: 纸盒, price: 238}
  - {user: '中间那个来五套行吧', intent: ask, event: switched, active: mix}
  - {user: '能开专票吗', intent: ask, event: same, active: mix}
  - {user: '头一个和最后一个各寄一份样品给我', intent: add, event: referenced, referenced: [jin, moli]}
  - {user: '麻烦了，祝生意兴隆', intent: chat, event: same, active: mix}
- name: 毕业寄行李
  steps:
  - {user: '毕业了要寄行李到[西安](destination)', intent: search, label: xian}
  - {user: '大概[30公斤](weight)', intent: search, event: same, active: xian}
  - offers:
      sf: {name: 顺丰标快, price: 186, days: 2, pickup: 上门取件}
      db: {name: 德邦大件, price: 98, days: 4, pickup: 上门取件}
      ems: {name: 邮政普包, price: 62, days: 8, pickup: 自送网点}
  - {user: '哪个便宜用哪个', intent: select, event: switched, active: ems}
  - {user: '啊还得自己扛过去？那不行', intent: reject, event: referenced, referenced: [ems]}
  - {user: '4天到的那个送上楼吗', intent: ask, event: switched, active: db}
  - {user: '分成2个箱子加不加钱', intent: ask, event: same, active: db}
  - {user: '里面有台显示器，顺丰和德邦摔坏了分别怎么赔', intent: compare, event: referenced, referenced: [sf, db]}
  - {user: '那走顺丰特快', intent: select, event: ambiguous}
  - {user: '标快标快，打错了', intent: select, event: switched, active: sf}
  - {user: '撤销一下，想想还是舍不得钱', intent: go_back, event: switched, active: db}
  - {user: '等等 直接寄去[深圳](destination)公司宿舍好了', intent: search, event: created, label: sz}
  - offers:
      jd: {name: 京东重货, price: 115, days: 3, pickup: 上门取件}
  - {user: '行', intent: agree, event: switched, active: jd}
  - {user: '明天下午能来取不', intent: ask, event: same, active: jd}
