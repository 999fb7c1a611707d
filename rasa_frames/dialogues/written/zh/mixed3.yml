# Model-written and model-labelled.
config:
  language: zh
  slots: [product, budget, area, day, people]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: 驾校报名
  steps:
  - {user: '咨询下学车，我住[洪山区](area)', intent: search, label: hongshan}
  - offers:
      xuesheng: {name: 学生特惠班, price: 2680, gearbox: 手动挡, schedule: 工作日, description: "四人一车，凭学生证报名"}
      zhoumo: {name: 周末班, price: 3580, gearbox: 自动挡, schedule: 周六日, description: "两人一车"}
      yejian: {name: 夜间班, price: 3880, gearbox: 自动挡, schedule: 晚六点到九点, description: "灯光训练场"}
      vip: {name: VIP速成班, price: 5980, gearbox: 自动挡, schedule: 随到随学, description: "一对一，上门接送，包补考费"}
  - {user: '毕业好几年了，学生那个报不了', intent: reject, event: referenced, referenced: [xuesheng]}
  - {user: '晚上练的那种多久能拿证', intent: ask, event: switched, active: yejian}
  - {user: '科目二也是在这个场地考？', intent: ask, event: same, active: yejian}
  - {user: '偶尔加班去不了，能挪到周末补吗', intent: ask, event: same, active: yejian}
  - {user: '3580跟5980的差在哪', intent: compare, event: referenced, referenced: [zhoumo, vip]}
  - {user: '我这人手脚不协调估计得挂好几回😂 包补考的适合我', intent: select, event: switched, active: vip}
  - {user: '教练不骂人吧', intent: ask, event: same, active: vip}
  - {user: '我公司在[江夏区](area)，那边有点吗', intent: search, event: created, label: jiangxia}
  - offers:
      jishi: {name: 计时班, price: 120, gearbox: 自动挡, schedule: 自由预约, description: "按小时收费，先学后付"}
  - {user: '按小时算不划算，不要', intent: reject, event: referenced, referenced: [jishi]}
  - {user: '还是看回[洪山区](area)的', intent: go_back, event: switched, active: hongshan}
  - {user: '报vip', intent: select, event: switched, active: vip}
  - {user: '能分期不', intent: ask, event: same, active: vip}
- name: 猫咪寄养
  steps:
  - {user: '过年回老家，猫想[寄养](product)一周', intent: search, label: jiyang}
  - offers:
      gui: {name: 标准猫柜, price: 60, space: 1平米, camera: false, description: "每天铲屎两次"}
      yangguang: {name: 阳光单间, price: 110, space: 4平米, camera: true, description: "带飘窗，可以晒太阳"}
      bieshu: {name: 树屋套房, price: 180, space: 9平米, camera: true, description: "整墙猫爬架，最多住三只"}
  - {user: '柜子也太憋屈了吧 不行不行', intent: reject, event: referenced, referenced: [gui]}
  - {user: '要有摄像头的那间', intent: select, event: ambiguous}
  - {user: '有飘窗的，它在家就爱趴窗台', intent: select, event: switched, active: yangguang}
  - {user: '粮要自带嘛', intent: ask, event: same, active: yangguang}
  - {user: '第三针疫苗刚打完能住吗', intent: ask, event: same, active: yangguang}
  - {user: '树屋春节涨价不', intent: ask, event: switched, active: bieshu}
  - {user: '比我住的酒店都贵…退回前面那间', intent: go_back, event: switched, active: yangguang}
  - {user: '接回来之前想给它[洗澡](product)', intent: search, event: created, label: xizao}
  - offers:
      jingxi: {name: 猫咪精洗, price: 138, duration: 90分钟, description: "含剪指甲和清耳朵"}
  - {user: '好呀', intent: agree, event: switched, active: jingxi}
  - {user: '是手吹还是进烘干箱', intent: ask, event: same, active: jingxi}
  - {user: '那单间和精洗都帮我订上', intent: add, event: referenced, referenced: [yangguang, jingxi]}
  - {user: '逆子就拜托你们了🙏', intent: chat, event: same, active: jingxi}
- name: 中秋禮盒（台灣）
  steps:
  - {user: '請問今年的[中秋禮盒](product)開賣了嗎', intent: search, label: lihe}
  - {user: '一盒抓[900元](budget)以下', intent: search, event: same, active: lihe}
  - offers:
      danhuang: {name: 經典蛋黃酥, price: 720, pieces: 12, shelf_life: 7天, description: "烏豆沙包紅土鹹蛋黃"}
      fengli: {name: 土鳳梨酥, price: 450, pieces: 10, shelf_life: 21天, description: "微酸，吃得到果肉"}
      liuxin: {name: 流心奶黃, price: 880, pieces: 8, shelf_life: 14天, description: "鐵盒包裝"}
      lvdou: {name: 綠豆椪, price: 540, pieces: 6, shelf_life: 5天, description: "全素可食"}
  - {user: '可以放最久的那款能帶上飛機嗎', intent: ask, event: switched, active: fengli}
  - {user: '裡面有摻冬瓜嗎', intent: ask, event: same, active: fengli}
  - {user: '好喔那我要8盒', intent: add, event: same, active: fengli}
  - {user: '阿嬤吃素，素的那個也幫我留一盒', intent: add, event: switched, active: lvdou}
  - {user: '蛋黃酥跟流心哪個比較不甜啊', intent: compare, event: referenced, referenced: [danhuang, liuxin]}
  - {user: '送客戶的話鐵盒好像比較體面齁，選它好了', intent: select, event: switched, active: liuxin}
  - {user: '需要冰嗎', intent: ask, event: same, active: liuxin}
  - {user: '芋頭酥一盒幾入', intent: ask, event: ambiguous}
  - {user: '拍謝看到別家的了，我是要問第一款', intent: ask, event: switched, active: danhuang}
  - {user: '要等到節後才出貨喔？那先不用', intent: reject, event: referenced, referenced: [danhuang]}
  - {user: '所以就鳳梨酥、綠豆椪、流心這三樣，麻煩了', intent: add, event: referenced, referenced: [fengli, lvdou, liuxin]}
- name: 防晒霜
  steps:
  - {user: '姐妹 下周去海边 有啥[防晒](product)', intent: search, label: fangshai}
  - offers:
      shuigan: {name: 清禾水感防晒, price: 89, spf: 35, volume: 50ml, description: "通勤用，不泛白"}
      huwai: {name: 清禾户外小橙瓶, price: 139, spf: 50, volume: 60ml, description: "防水防汗"}
      wuli: {name: 安颜物理防晒, price: 168, spf: 40, volume: 40ml, description: "敏感肌适用，无酒精"}
      penwu: {name: 冰感喷雾, price: 59, spf: 50, volume: 150ml, description: "身体用，方便补涂"}
  - {user: '小橙瓶搓泥吗', intent: ask, event: switched, active: huwai}
  - {user: '要用卸妆油不', intent: ask, event: same, active: huwai}
  - {user: '40度的天能顶几个小时', intent: ask, event: same, active: huwai}
  - {user: '最近烂脸了 敏感肌那支是不是更稳', intent: ask, event: switched, active: wuli}
  - {user: '会不会假白', intent: ask, event: same, active: wuli}
  - {user: '清禾家两款有啥不一样', intent: compare, event: referenced, referenced: [shuigan, huwai]}
  - {user: '倍数最低的排除', intent: reject, event: referenced, referenced: [shuigan]}
  - {user: '来个4号', intent: add, event: switched, active: penwu}
  - {user: '啊手滑 不是4 是2', intent: reject, event: switched, active: huwai}
  - {user: '送小样嘛', intent: ask, event: same, active: huwai}
  - {user: 'okk', intent: agree, event: same, active: huwai}
  - {user: '爱你 比心', intent: chat, event: same, active: huwai}
- name: KTV包厢
  steps:
  - {user: '订个包间 [周五](day)晚上', intent: search, label: zhouwu}
  - {user: '大概[八个人](people)', intent: search, event: same, active: zhouwu}
  - offers:
      huanchang: {name: 欢唱套餐, price: 288, room: 中包, hours: 3, description: "送果盘和茶水"}
      changyin: {name: 畅饮套餐, price: 498, room: 中包, hours: 4, description: "含啤酒24瓶"}
      shengri: {name: 生日派对, price: 888, room: 大包, hours: 5, description: "气球布置，独立卫生间"}
  - {user: '都是能喝的主儿，整带啤酒那个', intent: select, event: switched, active: changyin}
  - {user: '喝不完能存不', intent: ask, event: same, active: changyin}
  - {user: '有个哥们儿过生日，蛋糕让带进去吧', intent: ask, event: same, active: changyin}
  - {user: '大包那个含酒水吗', intent: ask, event: switched, active: shengri}
  - {user: '啥都不含还八百多 拉倒吧', intent: reject, event: referenced, referenced: [shengri]}
  - {user: '他们又说改[周日](day)了 服了', intent: search, event: created, label: zhouri}
  - offers:
      xiawu: {name: 阳光下午场, price: 128, room: 中包, hours: 6, description: "十二点到十八点"}
      zizhu: {name: 自助餐场, price: 568, room: 大包, hours: 4, description: "含晚餐自助"}
      tongxiao: {name: 通宵场, price: 238, room: 中包, hours: 7, description: "零点开唱"}
  - {user: '头一个跟最后一个时间都不合适', intent: reject, event: referenced, referenced: [xiawu, tongxiao]}
  - {user: '管饭的那个都有啥菜', intent: ask, event: switched, active: zizhu}
  - {user: '超时咋收费', intent: ask, event: same, active: zizhu}
  - {user: '成，就它了', intent: select, event: same, active: zizhu}
  - {user: '谢了老铁', intent: chat, event: same, active: zizhu}
- name: 露营装备
  steps:
  - {user: '新手入坑露营，先买[帐篷](product)', intent: search, label: zhangpeng}
  - offers:
      sukai: {name: 野趣速开, price: 299, capacity: 3人, weight: 3.8kg, description: "一拉即开，黑胶遮光"}
      suidao: {name: 牧云隧道, price: 1580, capacity: 5人, weight: 14kg, description: "一室一厅"}
      tubu: {name: 孤峰UL, price: 860, capacity: 1人, weight: 1.1kg, description: "徒步用，双层防雨"}
  - {user: '一室一厅那顶一个人搭得起来吗', intent: ask, event: switched, active: suidao}
  - {user: '收起来多大，轿车后备箱放得下？', intent: ask, event: same, active: suidao}
  - {user: '下一页', intent: more, event: same, active: suidao}
  - offers:
      chongqi: {name: 牧云充气屋, price: 2380, capacity: 4人, weight: 19kg, description: "配电动气泵，五分钟成型"}
      jinzita: {name: 沙丘金字塔, price: 990, capacity: 4人, weight: 9kg, description: "棉布，有烟囱口"}
      liujiao: {name: 蜂巢六角, price: 520, capacity: 4人, weight: 6kg, description: "六面纱窗通风"}
  - {user: '3', intent: select, event: switched, active: liujiao}
  - {user: '下大雨扛得住吗', intent: ask, event: same, active: liujiao}
  - {user: '和上一页那个速开的比呢', intent: compare, event: referenced, referenced: [liujiao, sukai]}
  - {user: '牧云那顶有现货吗', intent: ask, event: ambiguous}
  - {user: '充气的', intent: select, event: switched, active: chongqi}
  - {user: '扎破了怎么办', intent: ask, event: same, active: chongqi}
  - {user: '带娃的，单人那个肯定不要', intent: reject, event: referenced, referenced: [tubu]}
  - {user: '领导发话了，说我三分钟热度，只批准买两百九十九的', intent: search, event: switched, active: sukai}
  - {user: '唉 家庭地位就这样', intent: chat, event: same, active: sukai}
- name: 水果团购
  steps:
  - {user: '团长今天有什么[水果](product)', intent: search, label: shuiguo}
  - offers:
      cheng: {name: 赣南脐橙, price: 39.9, weight: 10斤, origin: 江西, description: "现摘不打蜡"}
      cherry: {name: 车厘子, price: 168, weight: 5斤, origin: 智利, description: "双J果，空运"}
      hongxin: {name: 红心猕猴桃, price: 29.9, weight: 3斤, origin: 四川, description: "需放软再吃"}
      lvxin: {name: 徐香猕猴桃, price: 25.8, weight: 5斤, origin: 陕西, description: "绿心，到手即食"}
  - {user: '橙子酸不酸', intent: ask, event: switched, active: cheng}
  - {user: '十斤吃不完呀，能只要5斤吗', intent: ask, event: same, active: cheng}
  - {user: '猕猴桃给我来一箱', intent: add, event: ambiguous}
  - {user: '四川的', intent: select, event: switched, active: hongxin}
  - {user: '得放几天', intent: ask, event: same, active: hongxin}
  - {user: '那不要这个了，孙子明天就来，要到手能吃的', intent: reject, event: switched, active: lvxin}
  - {user: '车离子太贵了吃不起', intent: reject, event: referenced, referenced: [cherry]}
  - {user: '脐橙徐香各一份，记3栋502', intent: add, event: referenced, referenced: [cheng, lvxin]}
  - {user: '[鸡蛋](product)还有没有', intent: search, event: created, label: jidan}
  - offers:
      tudan: {name: 林下土鸡蛋, price: 36, count: 30枚, origin: 安徽, description: "散养，破损包赔"}
  - {user: '要的', intent: agree, event: switched, active: tudan}
  - {user: '是哪天的日期', intent: ask, event: same, active: tudan}
  - {user: '好，我跳完广场舞过去拿', intent: chat, event: same, active: tudan}
- name: 手機維修（台灣）
  steps:
  - {user: '手機摔到了 想問[換螢幕](product)', intent: search, label: yingmu}
  - offers:
      yuanchang: {name: 原廠螢幕, price: 7800, warranty: 一年, time: 3天, description: "需送回總部"}
      oled: {name: 副廠OLED, price: 3900, warranty: 半年, time: 1小時, description: "色彩接近原廠"}
      lcd: {name: 副廠LCD, price: 2200, warranty: 三個月, time: 40分鐘, description: "邊框略粗"}
  - {user: '兩種副廠的看得出差別嗎', intent: compare, event: referenced, referenced: [oled, lcd]}
  - {user: '保固一年的有備用機可以借嗎', intent: ask, event: switched, active: yuanchang}
  - {user: '蛤 沒手機我會死 不考慮', intent: reject, event: referenced, referenced: [yuanchang]}
  - {user: '好啊那oled', intent: agree, event: switched, active: oled}
  - {user: '資料會不見嗎', intent: ask, event: same, active: oled}
  - {user: '換完原廠的臉部辨識還能用吧', intent: ask, event: same, active: oled}
  - {user: '順便問一下[換電池](product)', intent: search, event: created, label: dianchi}
  - offers:
      biaozhun: {name: 標準電池, price: 990, warranty: 半年, capacity: 3200mAh}
      zengliang: {name: 增量電池, price: 1490, warranty: 半年, capacity: 3800mAh}
  - {user: '整天在外面跑外送 當然大顆的', intent: select, event: switched, active: zengliang}
  - {user: '會比較容易發燙ㄇ', intent: ask, event: same, active: zengliang}
  - {user: '便宜那顆電池有安全認證嗎', intent: ask, event: switched, active: biaozhun}
  - {user: '了解 還是回剛剛那顆', intent: go_back, event: switched, active: zengliang}
  - {user: '感恩 下班過去找你們', intent: chat, event: same, active: zengliang}
