# Model-written and model-labelled.
config:
  language: zh
  slots: [drink, city, product, day, service, licence, destination, style]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: 奶茶店
  steps:
  - {user: '想喝[奶茶](drink) 有啥推荐', intent: search, label: naicha}
  - offers:
      heitang: {name: 黑糖波波, price: 16, topping: 珍珠, base: 红茶}
      yuni: {name: 芋泥厚乳, price: 19, topping: 芋圆, base: 乌龙}
      moli: {name: 茉莉奶绿, price: 12, topping: 椰果, base: 绿茶}
  - {user: '带芋圆的那个能做热的吗', intent: ask, event: switched, active: yuni}
  - {user: '三分糖可以不', intent: ask, event: same, active: yuni}
  - {user: '黑糖的不要 太甜了', intent: reject, event: referenced, referenced: [heitang]}
  - {user: '还有别的吗', intent: more, event: same, active: yuni}
  - offers:
      mocha: {name: 宇治抹茶, price: 21, topping: 红豆, base: 抹茶}
      gangshi: {name: 港式丝袜, price: 15, topping: 布丁, base: 红茶}
      guihua: {name: 桂花酒酿, price: 18, topping: 小丸子, base: 乌龙}
  - {user: '最后那个有酒精吗 我要开车', intent: ask, event: switched, active: guihua}
  - {user: '那来杯21块的吧', intent: select, event: switched, active: mocha}
  - {user: '第二杯半价吗', intent: ask, event: same, active: mocha}
  - {user: '再帮同事加一杯刚才那个奶绿', intent: add, event: switched, active: moli}
  - {user: '好嘞谢啦', intent: chat, event: same, active: moli}
- name: 酒店
  steps:
  - {user: '帮我看下[杭州](city)的酒店', intent: search, label: hangzhou}
  - offers:
      quanji: {name: 全季西湖店, price: 468, rating: 4.6, features: 含早餐}
      hanting: {name: 汉庭东站店, price: 229, rating: 4.2, features: 近地铁}
      yunqi: {name: 云栖山居, price: 880, rating: 4.9, features: 带温泉}
      binjiang: {name: 全季滨江店, price: 388, rating: 4.5, features: 免费停车}
  - {user: '评分最高的那家能加床吗', intent: ask, event: switched, active: yunqi}
  - {user: '第一次带爸妈出门 想住好点', intent: chat, event: same, active: yunqi}
  - {user: '汉庭就算了', intent: reject, event: referenced, referenced: [hanting]}
  - {user: '订全季吧', intent: select, event: ambiguous}
  - {user: '西湖店', intent: select, event: switched, active: quanji}
  - {user: '[绍兴](city)的呢', intent: search, event: created, label: shaoxing}
  - offers:
      xianheng: {name: 咸亨酒店, price: 560, rating: 4.7, features: 园林景观}
      wupeng: {name: 乌篷客栈, price: 260, rating: 4.4, features: 临河}
  - {user: '这两家哪个离景区近', intent: compare, event: referenced, referenced: [xianheng, wupeng]}
  - {user: '算了还是看回[杭州](city)吧', intent: go_back, event: switched, active: hangzhou}
  - {user: '我们自驾 就要能免费停车那家', intent: select, event: switched, active: binjiang}
- name: 扫地机器人
  steps:
  - {user: '在吗 想买个[扫地机器人](product)', intent: search, label: saodi}
  - offers:
      mijia: {name: 米家 M30, price: 1599, suction: 5000Pa, color: 白色}
      shitou: {name: 石头 P20, price: 3299, suction: 11000Pa, color: 黑色}
      kewosi: {name: 科沃斯 T30, price: 2799, suction: 8000Pa, color: 银色}
      yunjing: {name: 云鲸 J5, price: 4199, suction: 9000Pa, color: 白色}
  - {user: '吸力最大的会缠头发吗', intent: ask, event: switched, active: shitou}
  - {user: '家里两只猫 最大的问题就是毛', intent: chat, event: same, active: shitou}
  - {user: '它跟科沃斯比咋样', intent: compare, event: referenced, referenced: [shitou, kewosi]}
  - {user: '四千多的pass 超预算了', intent: reject, event: referenced, referenced: [yunjing]}
  - {user: '最便宜那款能自己洗拖布不', intent: ask, event: switched, active: mijia}
  - {user: '保修几年', intent: ask, event: same, active: mijia}
  - {user: '要第二个', intent: select, event: switched, active: shitou}
  - {user: '打错了 不是第二个 是第三个', intent: select, event: switched, active: kewosi}
  - {user: '双十一有保价吗', intent: ask, event: same, active: kewosi}
- name: 电影票
  steps:
  - {user: '[周五](day)有什么电影', intent: search, label: zhouwu}
  - offers:
      xinghai: {name: 星海归途, genre: 科幻, time: "14:20", price: 69, hall: IMAX}
      laoba: {name: 老爸别闹, genre: 喜剧, time: "17:00", price: 39, hall: 普通厅}
      changan: {name: 长安夜行, genre: 悬疑, time: "19:30", price: 45, hall: 杜比厅}
      guzhai: {name: 古宅, genre: 恐怖, time: "22:10", price: 35, hall: 普通厅}
  - {user: '七点半那场还有座吗', intent: ask, event: switched, active: changan}
  - {user: '最后一排有没有连座', intent: ask, event: same, active: changan}
  - {user: '恐怖片不看 女朋友怕', intent: reject, event: referenced, referenced: [guzhai]}
  - {user: '前两部哪个口碑好', intent: compare, event: referenced, referenced: [xinghai, laoba]}
  - {user: 'imax那个多长时间', intent: ask, event: switched, active: xinghai}
  - {user: '看看[周六](day)的', intent: search, event: created, label: zhouliu}
  - offers:
      xiongmao: {name: 熊猫快跑, genre: 动画, time: "10:00", price: 30, hall: 亲子厅}
      fenghuo: {name: 烽火线, genre: 战争, time: "20:00", price: 55, hall: 巨幕厅}
  - {user: '这俩都不想看', intent: reject, event: referenced, referenced: [xiongmao, fenghuo]}
  - {user: '回到[周五](day)的吧', intent: go_back, event: switched, active: zhouwu}
  - {user: '喜剧那个来两张', intent: select, event: switched, active: laoba}
- name: 家政
  steps:
  - {user: '你好，想请个[月嫂](service)', intent: search, label: yuesao}
  - offers:
      wang: {name: 王秀兰, price: 13800, experience: 8年, hometown: 四川, skill: 月子餐}
      li: {name: 李桂芳, price: 18800, experience: 15年, hometown: 山东, skill: 早产儿护理}
      zhang: {name: 张小梅, price: 9800, experience: 2年, hometown: 湖南, skill: 婴儿抚触}
      chen: {name: 陈红, price: 12800, experience: 6年, hometown: 四川, skill: 产后恢复}
  - {user: '李阿姨五月份有档期吗', intent: ask, event: switched, active: li}
  - {user: '我这是二胎，老大那会儿没请，累惨了', intent: chat, event: same, active: li}
  - {user: '经验最少的那位先不考虑', intent: reject, event: referenced, referenced: [zhang]}
  - {user: '两位四川的阿姨帮我对比一下', intent: compare, event: referenced, referenced: [wang, chen]}
  - {user: '会做月子餐的那位有健康证吧', intent: ask, event: switched, active: wang}
  - {user: '她晚上带宝宝睡吗', intent: ask, event: same, active: wang}
  - {user: '把她和陈红都加到面试名单里', intent: add, event: referenced, referenced: [wang, chen]}
  - {user: '刚跟老公商量了下，他说一辈子也就这一回了别省，直接定最贵的那位', intent: select, event: switched, active: li}
- name: 驾校
  steps:
  - {user: '想考[C2](licence) 有哪些班', intent: search, label: c2}
  - offers:
      putong: {name: 普通班, price: 3200, duration: 90天, description: 四人一车}
      zhoumo: {name: 周末班, price: 3900, duration: 75天, description: 免费接送}
      sucheng: {name: 速成班, price: 4800, duration: 35天, description: 两人一车}
      vip: {name: VIP班, price: 6800, duration: 45天, description: 一对一教学}
  - {user: '拿证最快的那个每天都要去吗', intent: ask, event: switched, active: sucheng}
  - {user: '科目二挂了补考要钱不', intent: ask, event: same, active: sucheng}
  - {user: '四千以下的两个有啥区别', intent: compare, event: referenced, referenced: [putong, zhoumo]}
  - {user: '一对一的能自己挑教练？', intent: ask, event: switched, active: vip}
  - {user: '我普通话不太好 教练别嫌弃就行哈哈', intent: chat, event: same, active: vip}
  - {user: '还是报有接送的吧', intent: select, event: switched, active: zhoumo}
  - {user: '其他三个都不要了', intent: reject, event: referenced, referenced: [putong, sucheng, vip]}
  - {user: '对了[摩托车驾照](licence)你们有吗', intent: search, event: created, label: motuo}
- name: 寄快递
  steps:
  - {user: '寄个箱子到[成都](destination)', intent: search, label: chengdu}
  - offers:
      tekuai: {name: 顺丰特快, price: 86, delivery: 次日达}
      biaokuai: {name: 顺丰标快, price: 58, delivery: 2天}
      zhongtong: {name: 中通快递, price: 32, delivery: 4天}
      debang: {name: 德邦大件, price: 45, delivery: 3天}
  - {user: '德邦送上楼吗', intent: ask, event: switched, active: debang}
  - {user: '那边是3楼没电梯', intent: chat, event: same, active: debang}
  - {user: '最慢的那个不行 来不及', intent: reject, event: referenced, referenced: [zhongtong]}
  - {user: '发顺丰', intent: select, event: ambiguous}
  - {user: '第1个', intent: select, event: switched, active: tekuai}
  - {user: '能到付么', intent: ask, event: same, active: tekuai}
  - {user: '额有点贵 换成五十八那个', intent: select, event: switched, active: biaokuai}
  - {user: '嗯嗯就这个', intent: select, event: same, active: biaokuai}
- name: 婚纱照
  steps:
  - {user: '想拍[中式](style)婚纱照', intent: search, label: zhongshi}
  - offers:
      fengguan: {name: 凤冠霞帔, price: 5999, location: 室内影棚, photos: 40张}
      yanyu: {name: 烟雨江南, price: 7999, location: 古镇, photos: 60张}
      minguo: {name: 民国往事, price: 4599, location: 老洋房, photos: 30张}
  - {user: '中间那套包车费吗', intent: ask, event: switched, active: yanyu}
  - {user: '在老洋房拍的有几套衣服呀', intent: ask, event: switched, active: minguo}
  - {user: '不想在影棚拍 那套去掉吧', intent: reject, event: referenced, referenced: [fengguan]}
  - {user: '剩下两套都帮我收藏下', intent: add, event: referenced, referenced: [yanyu, minguo]}
  - {user: '就定60张的那个啦', intent: select, event: switched, active: yanyu}
  - {user: '万一下雨可以改期吗', intent: ask, event: same, active: yanyu}
