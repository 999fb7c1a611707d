# Model-written and model-labelled.
config:
  language: zh
  slots: [city, product, day]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: 订酒店
  steps:
  - {user: '帮我看下[杭州](city)的酒店', intent: search, label: hangzhou}
  - offers:
      quanji: {name: 全季酒店, price: 420, rating: 4.6, location: 武林广场}
      hupan: {name: 湖畔山庄, price: 1280, rating: 4.9, location: 西湖边}
      hanting: {name: 汉庭酒店, price: 239, rating: 4.2, location: 火车东站}
      yunqi: {name: 云栖民宿, price: 560, rating: 4.7, location: 龙井村}
  - {user: '西湖边那家含早吗', intent: ask, event: switched, active: hupan}
  - {user: '房间能看到湖不', intent: ask, event: same, active: hupan}
  - {user: '民宿好停车吗', intent: ask, event: switched, active: yunqi}
  - {user: '汉庭就算了，出差住腻了', intent: reject, event: referenced, referenced: [hanting]}
  - {user: '第一家离地铁多远', intent: ask, event: switched, active: quanji}
  - {user: '全季和云栖哪个更安静', intent: compare, event: referenced, referenced: [quanji, yunqi]}
  - {user: '那[苏州](city)呢', intent: search, event: created, label: suzhou}
  - offers:
      pingjiang: {name: 平江客栈, price: 380, rating: 4.5, location: 平江路}
      yaduo: {name: 亚朵酒店, price: 510, rating: 4.8, location: 金鸡湖}
      rujia: {name: 如家商旅, price: 199, rating: 4.0, location: 观前街}
  - {user: '510那个有亲子房吗', intent: ask, event: switched, active: yaduo}
  - {user: '最后一家有窗户吗', intent: ask, event: switched, active: rujia}
  - {user: '那这家不要了', intent: reject, event: referenced, referenced: [rujia]}
  - {user: '还是回去看[杭州](city)的吧', intent: go_back, event: switched, active: hangzhou}
  - {user: '龙井村那个能加床吗', intent: ask, event: switched, active: yunqi}
  - {user: '最晚几点退房', intent: ask, event: same, active: yunqi}
  - {user: '难得出来一趟，订湖畔山庄吧', intent: select, event: switched, active: hupan}
- name: 买茶送人
  steps:
  - {user: '想买点[茶叶](product)送老丈人', intent: search, label: cha}
  - offers:
      longjing: {name: 明前龙井, price: 680, weight_g: 250, origin: 浙江}
      dahongpao: {name: 武夷大红袍, price: 520, weight_g: 300, origin: 福建}
      puer: {name: 陈年普洱, price: 1180, weight_g: 357, origin: 云南}
  - {user: '普洱是生的还是熟的', intent: ask, event: switched, active: puer}
  - {user: '存了几年了', intent: ask, event: same, active: puer}
  - {user: '680的是今年新茶吗', intent: ask, event: switched, active: longjing}
  - {user: '中间那款有礼盒吗', intent: ask, event: switched, active: dahongpao}
  - {user: '龙井不考虑了，他喝不惯', intent: reject, event: referenced, referenced: [longjing]}
  - {user: '还有别的吗', intent: more}
  - offers:
      maofeng: {name: 黄山毛峰, price: 260, weight_g: 200, origin: 安徽}
      baicha: {name: 福鼎老白茶, price: 860, weight_g: 350, origin: 福建}
      moli: {name: 茉莉花茶, price: 98, weight_g: 500, origin: 广西}
  - {user: '第二个可以煮着喝吗', intent: ask, event: switched, active: baicha}
  - {user: '98的拿不出手啊，去掉', intent: reject, event: referenced, referenced: [moli]}
  - {user: '安徽那个耐泡不', intent: ask, event: switched, active: maofeng}
  - {user: '白茶跟普洱比哪个口感柔一点', intent: compare, event: referenced, referenced: [baicha, puer]}
  - {user: '再看看刚才那个大红袍', intent: go_back, event: switched, active: dahongpao}
  - {user: '能发顺丰吗', intent: ask, event: same, active: dahongpao}
  - {user: '最贵的那款有没有试喝装', intent: ask, event: switched, active: puer}
  - {user: '大红袍和老白茶各来一份', intent: add, event: referenced, referenced: [dahongpao, baicha]}
- name: 扫地机器人
  steps:
  - {user: '[扫地机器人](product)有啥推荐的', intent: search, label: saodi}
  - offers:
      mijia: {name: 米家M30, price: 1599, suction_pa: 5000, colour: 白色}
      shitou: {name: 石头P20, price: 3699, suction_pa: 18000, colour: 银色}
      kewosi: {name: 科沃斯T30, price: 2999, suction_pa: 11000, colour: 黑色}
      yunjing: {name: 云鲸J5, price: 4499, suction_pa: 15000, colour: 灰色}
      meidi: {name: 美的V12, price: 1199, suction_pa: 4000, colour: 金色}
  - {user: '吸力最大的那台吵不吵', intent: ask, event: switched, active: shitou}
  - {user: '科沃斯会缠头发吗 家里俩猫', intent: ask, event: switched, active: kewosi}
  - {user: '能自己洗拖布吗', intent: ask, event: same, active: kewosi}
  - {user: '最便宜的避障咋样', intent: ask, event: switched, active: meidi}
  - {user: '那不行，pass', intent: reject, event: referenced, referenced: [meidi]}
  - {user: '4号要接上下水吗', intent: ask, event: switched, active: yunjing}
  - {user: '石头和云鲸差在哪', intent: compare, event: referenced, referenced: [shitou, yunjing]}
  - {user: '四千多超预算了，云鲸排除', intent: reject, event: referenced, referenced: [yunjing]}
  - {user: '白色那个能进沙发底下吗', intent: ask, event: switched, active: mijia}
  - {user: '回到科沃斯那款', intent: go_back, event: switched, active: kewosi}
  - {user: '保修几年', intent: ask, event: same, active: kewosi}
  - {user: 'p20现在有补贴没', intent: ask, event: switched, active: shitou}
  - {user: '米家的也不想要', intent: reject, event: referenced, referenced: [mijia]}
  - {user: '就2999那台吧 下单', intent: select, event: switched, active: kewosi}
- name: 给妈妈约体检
  steps:
  - {user: '你好，想给我妈约个体检，在[成都](city)', intent: search, label: tijian}
  - offers:
      jichu: {name: 基础套餐, price: 399, items: 18, clinic: 高新店}
      nvxing: {name: 女性关爱套餐, price: 899, items: 30, clinic: 锦江店}
      yinfa: {name: 银发安康套餐, price: 1580, items: 42, clinic: 青羊店}
      zunxiang: {name: 尊享防癌套餐, price: 3980, items: 58, clinic: 武侯店}
  - {user: '银发那个查骨密度吗？', intent: ask, event: switched, active: yinfa}
  - {user: '需要空腹吧？', intent: ask, event: same, active: yinfa}
  - {user: '项目最多的那个含胃肠镜吗', intent: ask, event: switched, active: zunxiang}
  - {user: '请问第二个是女医生做吗', intent: ask, event: switched, active: nvxing}
  - {user: '基础的查得太少了，不用了', intent: reject, event: referenced, referenced: [jichu]}
  - {user: '899和1580的主要差哪些项目', intent: compare, event: referenced, referenced: [nvxing, yinfa]}
  - {user: '武侯店那个周日能做吗', intent: ask, event: switched, active: zunxiang}
  - {user: '报告多久出来', intent: ask, event: same, active: zunxiang}
  - {user: '我妈嫌这个太贵，死活不肯做', intent: reject, event: referenced, referenced: [zunxiang]}
  - {user: '女性套餐可以另外加个CT吗', intent: ask, event: switched, active: nvxing}
  - {user: '还是说回银发那个吧', intent: go_back, event: switched, active: yinfa}
  - {user: '对了，锦江那家能刷医保卡吗', intent: ask, event: switched, active: nvxing}
  - {user: '帮我约第三个，谢谢', intent: select, event: switched, active: yinfa}
- name: 搬家
  steps:
  - {user: '下周搬家，[上海](city)市内的', intent: search, label: banjia}
  - offers:
      mianbao: {name: 小面包车, price: 168, workers: 0, capacity: 2立方}
      jinbei: {name: 金杯车, price: 328, workers: 1, capacity: 5立方}
      xianghuo: {name: 厢式货车, price: 680, workers: 2, capacity: 14立方}
      rishi: {name: 日式全包, price: 2600, workers: 4, capacity: 20立方}
  - {user: '金杯装得下双人床垫吗', intent: ask, event: switched, active: jinbei}
  - {user: '两个师傅的那种管拆装家具吗', intent: ask, event: switched, active: xianghuo}
  - {user: '没电梯怎么加钱', intent: ask, event: same, active: xianghuo}
  - {user: '第一个没人帮忙搬，肯定不行', intent: reject, event: referenced, referenced: [mianbao]}
  - {user: '日式的是啥都不用我动手吗', intent: ask, event: switched, active: rishi}
  - {user: '大概要弄多久', intent: ask, event: same, active: rishi}
  - {user: '后面两个东西磕坏了赔得一样吗', intent: compare, event: referenced, referenced: [xianghuo, rishi]}
  - {user: '328那档包多少公里', intent: ask, event: switched, active: jinbei}
  - {user: '全包的还是免了，钱包受不了', intent: reject, event: referenced, referenced: [rishi]}
  - {user: '再看下厢货', intent: go_back, event: switched, active: xianghuo}
  - {user: '第二种可以跟车吗', intent: ask, event: switched, active: jinbei}
  - {user: '算了这个估计一趟拉不完', intent: reject, event: referenced, referenced: [jinbei]}
  - {user: '定680的，周六上午来', intent: select, event: switched, active: xianghuo}
- name: 看电影
  steps:
  - {user: '[今晚](day)有什么电影', intent: search, label: tonight}
  - offers:
      xinghe: {name: 星河归途, genre: 科幻, time: "19:10", price: 79, hall: IMAX厅}
      laoba: {name: 老爸驾到, genre: 喜剧, time: "19:45", price: 42, hall: 3号厅}
      wugang: {name: 雾港, genre: 悬疑, time: "20:30", price: 48, hall: 5号厅}
      xiongzhai: {name: 午夜凶宅, genre: 恐怖, time: "22:50", price: 35, hall: 6号厅}
  - {user: 'imax那场还有中间的位置吗', intent: ask, event: switched, active: xinghe}
  - {user: '八点半那场几点散', intent: ask, event: switched, active: wugang}
  - {user: '谁演的啊', intent: ask, event: same, active: wugang}
  - {user: '恐怖片不看，我胆小', intent: reject, event: referenced, referenced: [xiongzhai]}
  - {user: '喜剧那部评分多少', intent: ask, event: switched, active: laoba}
  - {user: '[明天](day)的呢', intent: search, event: created, label: tomorrow}
  - offers:
      xiongmao: {name: 熊猫小侠, genre: 动画, time: "10:20", price: 30, hall: 2号厅}
      xiari: {name: 那年夏日, genre: 爱情, time: "14:00", price: 45, hall: 情侣厅}
      tuwei: {name: 绝地突围, genre: 战争, time: "16:40", price: 55, hall: 杜比厅}
  - {user: '第三部是3D的吗', intent: ask, event: switched, active: tuwei}
  - {user: '爱情片那个结局虐不虐', intent: ask, event: switched, active: xiari}
  - {user: '动画片和战争片都没兴趣', intent: reject, event: referenced, referenced: [xiongmao, tuwei]}
  - {user: '那年夏日和雾港哪个口碑好', intent: compare, event: referenced, referenced: [xiari, wugang]}
  - {user: '还是看[今晚](day)的吧', intent: go_back, event: switched, active: tonight}
  - {user: '星河有彩蛋吗', intent: ask, event: switched, active: xinghe}
  - {user: '学生证能打折不', intent: ask, event: same, active: xinghe}
  - {user: '雾港两张', intent: select, event: switched, active: wugang}
- name: 租相机
  steps:
  - {user: '出去玩想租个[相机](product)', intent: search, label: xiangji}
  - offers:
      sony: {name: 索尼A7M4, daily_price: 120, deposit: 8000, weight_g: 658}
      fuji: {name: 富士XT5, daily_price: 95, deposit: 6000, weight_g: 557}
      canon: {name: 佳能R50, daily_price: 45, deposit: 2500, weight_g: 375}
      ricoh: {name: 理光GR3, daily_price: 60, deposit: 4000, weight_g: 257}
  - {user: '富士带镜头吗', intent: ask, event: switched, active: fuji}
  - {user: '小白好上手不', intent: ask, event: same, active: fuji}
  - {user: '最轻的那个能变焦吗', intent: ask, event: switched, active: ricoh}
  - {user: '不能变焦那算了', intent: reject, event: referenced, referenced: [ricoh]}
  - {user: '45一天的拍人像好看吗', intent: ask, event: switched, active: canon}
  - {user: '第一台可以免押吗', intent: ask, event: switched, active: sony}
  - {user: '拍视频的话富士和佳能谁强', intent: compare, event: referenced, referenced: [fuji, canon]}
  - {user: '押金八千也太狠了，索尼不租了', intent: reject, event: referenced, referenced: [sony]}
  - {user: 'xt5配几块电池呀', intent: ask, event: switched, active: fuji}
  - {user: '等下 我再看看佳能那台', intent: go_back, event: switched, active: canon}
  - {user: '能异地还吗', intent: ask, event: same, active: canon}
  - {user: '95那个租一周有优惠吗', intent: ask, event: switched, active: fuji}
  - {user: '行，就它了', intent: select, event: same, active: fuji}
