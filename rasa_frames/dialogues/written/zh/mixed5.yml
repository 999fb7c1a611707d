# Model-written and model-labelled.
config:
  language: zh
  slots: [city, product, date, service]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: 机票
  steps:
  - {user: '查下去[成都](city)的机票', intent: search, label: chengdu}
  - {user: '[下周三](date)走', intent: search, event: same, active: chengdu}
  - offers:
      ca: {name: 国航CA4502, departure: "07:30", price: 1280, airport: 双流, stops: 直飞}
      sc: {name: 川航3U8962, departure: "11:45", price: 960, airport: 天府, stops: 直飞}
      cq: {name: 春秋9C6197, departure: "21:10", price: 520, airport: 天府, stops: 经停}
      mu: {name: 东航MU5405, departure: "15:00", price: 1100, airport: 双流, stops: 直飞}
  - {user: '最便宜那班含托运吗', intent: ask, event: switched, active: cq}
  - {user: '下午三点的呢', intent: ask, event: switched, active: mu}
  - {user: '经停的不要了 太折腾', intent: reject, event: referenced, referenced: [cq]}
  - {user: '前两个哪个准点率高', intent: compare, event: referenced, referenced: [ca, sc]}
  - {user: '就川航吧', intent: select, event: switched, active: sc}
  - {user: '能选第一排不', intent: ask, event: same, active: sc}
  - {user: '飞[重庆](city)的话多少钱', intent: search, event: created, label: chongqing}
  - {user: '算了还是看回[成都](city)', intent: go_back, event: switched, active: chengdu}
- name: 奶茶
  steps:
  - {user: '有啥[奶茶](product)推荐', intent: search, label: tea}
  - offers:
      boba: {name: 黑糖珍珠鲜奶, price: 16, calories: 480, toppings: [珍珠]}
      moli: {name: 茉莉奶绿, price: 12, calories: 210, toppings: []}
      yuni: {name: 厚芋泥啵啵, price: 19, calories: 520, toppings: [芋泥, 脆啵啵]}
  - {user: '芋泥那个能做热的嘛', intent: ask, event: switched, active: yuni}
  - {user: '啊热量好高 要热量最低的吧', intent: select, event: switched, active: moli}
  - {user: '还有别的吗', intent: more, event: same, active: moli}
  - offers:
      yangzhi: {name: 杨枝甘露, price: 22, calories: 390, toppings: [芒果, 西米]}
      guihua: {name: 桂花乌龙拿铁, price: 15, calories: 260, toppings: [茶冻]}
      putao: {name: 芝士葡萄, price: 25, calories: 410, toppings: [奶盖, 葡萄果肉]}
  - {user: '第2个看着不错 就它了', intent: select, event: switched, active: guihua}
  - {user: '三分糖可以吗', intent: ask, event: same, active: guihua}
  - {user: '带芒果的pass 我过敏', intent: reject, event: referenced, referenced: [yangzhi]}
  - {user: '再帮同事加杯黑糖珍珠和一杯25块的', intent: add, event: referenced, referenced: [boba, putao]}
  - {user: '好滴3q 这周最后一杯了哈哈哈', intent: chat, event: same, active: guihua}
- name: 扫地机
  steps:
  - {user: '在吗 想买个[扫地机器人](product)', intent: search, label: robot}
  - offers:
      stone: {name: 石头 P10 Pro, price: 3599, suction_pa: 7000, color: 白色, features: [自动洗拖布]}
      mi: {name: 米家 3C, price: 899, suction_pa: 4000, color: 白色, features: [激光导航]}
      eco: {name: 科沃斯 T30, price: 4200, suction_pa: 11000, color: 银色, features: [毛发防缠绕]}
      whale: {name: 云鲸 J4, price: 3999, suction_pa: 7800, color: 灰色, features: [自动上下水]}
  - {user: '吸力最大的那款吵不吵', intent: ask, event: switched, active: eco}
  - {user: '家里两只猫 它搞得定吗', intent: ask, event: same, active: eco}
  - {user: '石头跟云鲸有啥区别', intent: compare, event: referenced, referenced: [stone, whale]}
  - {user: '要白色那台', intent: select, event: ambiguous}
  - {user: '第一台', intent: select, event: switched, active: stone}
  - {user: '双11还会降吗亲', intent: ask, event: same, active: stone}
  - {user: '一千以下的就不考虑了', intent: reject, event: referenced, referenced: [mi]}
  - {user: '想了想还是四千二那个吧', intent: select, event: switched, active: eco}
- name: 月嫂
  steps:
  - {user: '你好，想在[杭州](city)请个[月嫂](service)', intent: search, label: yuesao}
  - offers:
      wang: {name: 王秀兰, age: 52, hometown: 安徽, experience_years: 12, price: 18000, skills: [催乳, 早产儿护理]}
      li: {name: 李红梅, age: 45, hometown: 四川, experience_years: 7, price: 13800, skills: [月子餐]}
      zhang: {name: 张桂芳, age: 48, hometown: 江西, experience_years: 9, price: 15000, skills: [小儿推拿]}
      chen: {name: 陈燕, age: 36, hometown: 河南, experience_years: 2, price: 9800, skills: [产后修复]}
  - {user: '李阿姨五月份有档期吗？', intent: ask, event: switched, active: li}
  - {user: '我是第一胎，她能教我喂奶吗', intent: ask, event: same, active: li}
  - {user: '一万八那位是按26天算的吗', intent: ask, event: switched, active: wang}
  - {user: '最年轻的那个就算了，经验太少', intent: reject, event: referenced, referenced: [chen]}
  - {user: '四川的和江西的两位，谁的评价好一些', intent: compare, event: referenced, referenced: [li, zhang]}
  - {user: '刚跟家里商量了一下，我婆婆说宝宝容易胀气，找个懂的比较放心，那就定会推拿的那位吧', intent: select, event: switched, active: zhang}
  - {user: '好的谢谢，我老公也是安徽人，过两天他从老家回来就去签合同', intent: chat, event: same, active: zhang}
  - {user: '另外你们有[钟点工](service)吗', intent: search, event: created, label: hourly}
- name: 景点一日游
  steps:
  - {user: '[西安](city)有什么一日游', intent: search, label: xian}
  - offers:
      bmy: {name: 兵马俑华清宫精讲团, price: 398, duration_hours: 9, rating: 4.8, group_size: 20}
      hua: {name: 华山西峰索道游, price: 560, duration_hours: 13, rating: 4.6, group_size: 35}
      wall: {name: 城墙骑行美食团, price: 168, duration_hours: 5, rating: 4.9, group_size: 8}
  - {user: '兵马桶那个含门票不', intent: ask, event: switched, active: bmy}
  - {user: '华山就不去了 带着老人', intent: reject, event: referenced, referenced: [hua]}
  - {user: '4.9分那个几点集合', intent: ask, event: switched, active: wall}
  - {user: '[洛阳](city)的也发我看看', intent: search, event: created, label: luoyang}
  - offers:
      longmen: {name: 龙门石窟白马寺, price: 328, duration_hours: 8, rating: 4.7}
      laojun: {name: 老君山金顶, price: 450, duration_hours: 12, rating: 4.5}
      hanfu: {name: 洛邑古城汉服跟拍, price: 259, duration_hours: 4, rating: 4.8}
  - {user: '最后一个包化妆吗', intent: ask, event: switched, active: hanfu}
  - {user: '另外俩哪个走路少', intent: compare, event: referenced, referenced: [longmen, laojun]}
  - {user: 'emmm还是回到[西安](city)的吧', intent: go_back, event: switched, active: xian}
  - {user: '报398的', intent: select, event: switched, active: bmy}
- name: 健身卡
  steps:
  - {user: '想办张[健身卡](product)', intent: search, label: gym}
  - offers:
      month: {name: 体验月卡, price: 299, valid_days: 30, description: "限新会员，仅器械区"}
      season: {name: 燃脂季卡, price: 799, valid_days: 90, description: "含团课"}
      year: {name: 畅练年卡, price: 2400, valid_days: 365, description: "全城门店通用"}
      vip: {name: 尊享年卡, price: 5800, valid_days: 365, description: "含游泳池和12节私教"}
  - {user: '季卡能请假不', intent: ask, event: switched, active: season}
  - {user: '那办年卡吧', intent: select, event: ambiguous}
  - {user: '畅练', intent: select, event: switched, active: year}
  - {user: '可以分3期吗', intent: ask, event: same, active: year}
  - {user: '能游泳的那个泳池多长', intent: ask, event: switched, active: vip}
  - {user: '1和2都不要 时间太短', intent: reject, event: referenced, referenced: [month, season]}
  - {user: '不要尊享 我要的是2k4那个', intent: select, event: switched, active: year}
  - {user: 'ok 希望这次别一个月就放弃hhh', intent: chat, event: same, active: year}
- name: 羽绒服
  steps:
  - {user: '看看[羽绒服](product)', intent: search, label: down}
  - offers:
      long: {name: 极寒长款, price: 1299, color: 黑色, fill: 鹅绒, monthly_sales: 860}
      short: {name: 泡芙短款, price: 459, color: 奶白色, fill: 鸭绒, monthly_sales: 5200}
      vest: {name: 轻薄马甲, price: 199.9, color: 卡其色, fill: 鸭绒, monthly_sales: 2100}
      work: {name: 工装派克, price: 899, color: 军绿色, fill: 鹅绒, monthly_sales: 430}
      hood: {name: 连帽面包服, price: 569, color: 粉色, fill: 鸭绒, monthly_sales: 1500}
  - {user: '卖得最好的那件有m码吗', intent: ask, event: switched, active: short}
  - {user: '165 110斤能穿不', intent: ask, event: same, active: short}
  - {user: '两件鹅绒的哪个更暖和', intent: compare, event: referenced, referenced: [long, work]}
  - {user: '倒数第二件我要了', intent: select, event: switched, active: work}
  - {user: '说错了 不是绿的 是黑的那件', intent: select, event: switched, active: long}
  - {user: '粉的不喜欢 显黑', intent: reject, event: referenced, referenced: [hood]}
  - {user: '这件和马甲一起加购物车', intent: add, event: referenced, referenced: [long, vest]}
