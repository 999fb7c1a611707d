# Model-written and model-labelled.
config:
  language: zh
  slots: [目的地, 重量, 课程, 区域, 家具, 预算]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: '寄快递回老家'
  tags: [shipping]
  steps:
  - {user: '寄个箱子到[成都](目的地)多少钱啊', intent: find, label: cd}
  - {user: '大概[5公斤](重量)吧', intent: find, event: same, active: cd}
  - {offers: {
      sf: {quote_id: "Q24061801", carrier: "顺丰速运", product: "特快", fee: 75, eta: "明天12:00前", pickup_time: "14:00", services: ["保价", "送货上门"]},
      zt: {quote_id: "Q24061802", carrier: "中通快递", product: "标准件", fee: 28, eta: "3天", pickup_time: "17:30", services: ["驿站自提"]},
      jd: {quote_id: "Q24061803", carrier: "京东快递", product: "特惠送", fee: 42, eta: "2天", pickup_time: "15:30", services: ["送货上门", "免费纸箱"]},
      jt: {quote_id: "Q24061804", carrier: "极兔速递", product: "经济件", fee: 22, eta: "4天", pickup_time: "19:00", services: ["驿站自提"]}}}
  - {user: '顺丰保价咋收费的', intent: question, event: switched, active: sf}
  - {user: '极兔就算了 上回给我弄丢过', intent: refuse, event: referenced, active: sf, referenced: [jt]}
  - {user: '剩下的里面最便宜那个', intent: choose, event: switched, active: zt}
  - {user: '这都我这个月第三次往家寄东西了hhh', intent: smalltalk, event: same, active: zt}
  - {user: '等下 我妈腿不好 换送货上门的那个', intent: choose, event: ambiguous, active: zt, referenced: [sf, jd]}
  - {user: '下午三点半来取的', intent: choose, event: switched, active: jd}
  - {user: '能到付不', intent: question, event: same, active: jd}
  - {user: '第一个跟第三个哪个不容易摔坏', intent: weigh_up, event: referenced, active: jd, referenced: [sf, jd]}
  - {user: '那寄[乌鲁木齐](目的地)呢 我姐也要一箱', intent: find, label: xj, event: created, active: xj}
  - {offers: {
      ems: {quote_id: "Q24061811", carrier: "中国邮政", product: "普通包裹", fee: 46.5, eta: "8天", pickup_time: "16:00", services: ["网点自提"]},
      db: {quote_id: "Q24061812", carrier: "德邦快递", product: "航空件", fee: 120, eta: "3天", pickup_time: "18:00", services: ["送货上楼"]}}}
  - {user: '一百二那个能寄腊肉吗', intent: question, event: switched, active: db}
  - {user: '还是太贵了 另一个吧', intent: choose, event: switched, active: ems}
  - {user: '稍等 我下一楼拿个外卖', intent: smalltalk, event: same, active: ems}
  - {user: '再看下刚才[成都](目的地)的', intent: resume, event: switched, active: cd}
  - {user: '要第二个 啊不对 第一个', intent: choose, event: switched, active: sf}
  - {user: '嗯嗯下单吧', intent: agree, event: same, active: sf}
  - {user: '3q 666', intent: smalltalk, event: same, active: sf}
- name: '给自己报个班'
  tags: [courses]
  steps:
  - {user: '[徐汇](区域)这边有没有[瑜伽](课程)课', intent: find, label: yoga}
  - {offers: {
      hata: {class_id: 90211, title: "哈他瑜伽零基础入门班", teacher: "王静", weekday: "周二", start: "19:30", sessions: 12, price: "¥1,680"},
      kong: {class_id: 90234, title: "空中瑜伽精品小班", teacher: "李思雨", weekday: "周六", start: "10:00", sessions: 8, price: "¥2,400"},
      chen: {class_id: 90258, title: "晨间流瑜伽唤醒课", teacher: "陈浩", weekday: "周三", start: "07:00", sessions: 10, price: "¥990"}}}
  - {user: '早上七点的pass 根本起不来', intent: refuse, event: referenced, active: yoga, referenced: [chen]}
  - {user: '还有别的嘛', intent: others, event: same, active: yoga}
  - {offers: {
      yin: {class_id: 90302, title: "阴瑜伽与颂钵放松", teacher: "赵敏", weekday: "周日", start: "15:00", sessions: 6, price: "¥880"},
      jian: {class_id: 90327, title: "上班族肩颈理疗瑜伽", teacher: "刘芳", weekday: "周四", start: "20:00", sessions: 16, price: "¥1,980"},
      gao: {class_id: 90345, title: "高温瑜伽燃脂营", teacher: "孙悦", weekday: "周日", start: "18:30", sessions: 20, price: "¥3,200"}}}
  - {user: '报礼拜天那个', intent: choose, event: ambiguous, active: yoga, referenced: [yin, gao]}
  - {user: '孙老师的', intent: choose, event: switched, active: gao}
  - {user: '中间那个能先试听一节不', intent: question, event: switched, active: jian}
  - {user: '我一天坐十个小时 第一次想运动😂', intent: smalltalk, event: same, active: jian}
  - {user: '肩颈的和之前那个哈他比 哪个轻松点', intent: weigh_up, event: referenced, active: jian, referenced: [hata, jian]}
  - {user: '两千四那个恐高能上吗', intent: question, event: switched, active: kong}
  - {user: '要不看看[游泳](课程)吧', intent: find, label: swim, event: created, active: swim}
  - {offers: {
      wa: {class_id: 91510, title: "成人蛙泳包会班", teacher: "周磊", weekday: "周一", start: "19:00", sessions: 12, price: "¥2,200"},
      zi: {class_id: 91533, title: "自由泳进阶提高班", teacher: "吴倩", weekday: "周五", start: "20:30", sessions: 10, price: "¥2,600"},
      si: {class_id: 91561, title: "一对一私教课", teacher: "郑凯", weekday: "周六", start: "14:00", sessions: 15, price: "¥4,500"}}}
  - {user: '不要私教 另外俩里便宜的那个', intent: choose, event: switched, active: wa}
  - {user: '包门票么', intent: question, event: same, active: wa}
  - {user: '后面两个都不考虑', intent: refuse, event: referenced, active: wa, referenced: [zi, si]}
  - {user: '算了怕水 还是刘老师那个肩颈的吧', intent: choose, event: switched, active: jian}
  - {user: '肩颈和颂钵两个一起报了', intent: add, event: referenced, active: jian, referenced: [jian, yin]}
  - {user: '好滴 希望这次别三分钟热度', intent: smalltalk, event: same, active: jian}
- name: '办公室换椅子'
  tags: [office, furniture]
  steps:
  - {user: '公司要换[办公椅](家具) 一把[3k]{"entity": "预算", "value": "3000"}以内 推荐下', intent: find, label: yi}
  - {offers: {
      xh: {item_id: "100048821", title: "西昊 M57 人体工学椅 透气全网 可调扶手", color: "灰色", material: "网布", price: 899, monthly_sales: 23000, warranty_years: 3},
      yy: {item_id: "100051377", title: "永艺 撑腰椅 午休可躺 带脚踏", color: "黑色", material: "网布", price: 1299, monthly_sales: 8600, warranty_years: 5},
      lb: {item_id: "100060942", title: "震旦 头层牛皮老板椅 高靠背", color: "棕色", material: "真皮", price: 2850, monthly_sales: 410, warranty_years: 2},
      gx: {item_id: "100033108", title: "得力 弓形会议椅 固定脚", color: "黑色", material: "布艺", price: 239, monthly_sales: 5200, warranty_years: 1},
      dj: {item_id: "100072265", title: "傲风 电竞椅 赛车款 带头枕", color: "红色", material: "人造革", price: 1599, monthly_sales: 3100, warranty_years: 2}}}
  - {user: '月销两万多那款能开专票吗', intent: question, event: switched, active: xh}
  - {user: '老板椅和电竞椅去掉 太夸张了', intent: refuse, event: referenced, active: xh, referenced: [lb, dj]}
  - {user: '黑色网布的那把', intent: choose, event: switched, active: yy}
  - {user: '我们在18楼 二号货梯还坏了 服了', intent: smalltalk, event: same, active: yy}
  - {user: '倒数第二个能叠起来放不', intent: question, event: switched, active: gx}
  - {user: '就要白色那把吧', intent: choose, event: ambiguous, active: gx}
  - {user: '西昊和永艺有啥区别', intent: weigh_up, event: referenced, active: gx, referenced: [xh, yy]}
  - {user: '顺便看下[升降桌](家具)', intent: find, label: zhuo, event: created, active: zhuo}
  - {offers: {
      dan: {item_id: "100081120", title: "京造 单电机升降桌 1.2米", color: "原木色", price: 999, max_load_kg: 60, warranty_years: 3},
      shuang: {item_id: "100081764", title: "乐歌 E5 双电机升降桌 1.6米", color: "胡桃色", price: 2399, max_load_kg: 125, warranty_years: 5},
      shou: {item_id: "100082031", title: "宜家 手摇升降桌 1.4米", color: "米白色", price: 1499, max_load_kg: 50, warranty_years: 10}}}
  - {user: '一米六的那张', intent: choose, event: switched, active: shuang}
  - {user: '手摇的费劲不', intent: question, event: switched, active: shou}
  - {user: '领导说不能过一千 那就选没超的那个', intent: choose, event: switched, active: dan}
  - {user: '桌子先这样 回到[椅子]{"entity": "家具", "value": "办公椅"}那边', intent: resume, event: switched, active: yi}
  - {user: '就保修最久的', intent: choose, event: switched, active: yy}
  - {user: 'ok就它了', intent: agree, event: same, active: yy}
