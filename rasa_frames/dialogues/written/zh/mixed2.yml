# Model-written and model-labelled.
config:
  language: zh
  slots: [product, budget, area, day, size]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: 奶茶店
  steps:
  - {user: '给办公室点几杯[奶茶](product)', intent: search, label: naicha}
  - offers:
      heitang: {name: 黑糖珍珠鲜奶, price: 16, base: 鲜奶, temperature: 冷热均可, description: "现熬黑糖，不含茶"}
      yuni: {name: 芋泥啵啵, price: 19, base: 红茶, temperature: 热, description: "手捣芋泥，饱腹感强"}
      moli: {name: 茉莉奶绿, price: 12, base: 绿茶, temperature: 冷热均可, description: "清爽花香"}
      guihua: {name: 桂花酒酿, price: 18, base: 乌龙, temperature: 热, description: "秋季限定"}
  - {user: '第二个能做三分糖吗', intent: ask, event: switched, active: yuni}
  - {user: '加一份珍珠多少钱', intent: ask, event: same, active: yuni}
  - {user: '行 这个来两杯', intent: add, event: same, active: yuni}
  - {user: '酒酿的就算了，一会儿还得开车', intent: reject, event: referenced, referenced: [guihua]}
  - {user: '同事说她喝了茶晚上睡不着，给她点不含茶的那个', intent: add, event: switched, active: heitang}
  - {user: '热量是不是巨高', intent: ask, event: same, active: heitang}
  - {user: '再看看[果茶](product)', intent: search, event: created, label: guocha}
  - offers:
      putao: {name: 芝士葡萄, price: 23, base: 绿茶, temperature: 冰, description: "手剥葡萄加奶盖"}
      ningmeng: {name: 手打柠檬茶, price: 14, base: 红茶, temperature: 冰, description: "香水柠檬现捣"}
      xiyou: {name: 满杯西柚, price: 17, base: 绿茶, temperature: 冰, description: "整片果肉，微苦"}
  - {user: '杨枝甘露一杯', intent: add, event: ambiguous}
  - {user: '没有啊 那换葡萄', intent: select, event: switched, active: putao}
  - {user: '奶盖可以分装不', intent: ask, event: same, active: putao}
  - {user: '后面两个也各要一杯', intent: add, event: referenced, referenced: [ningmeng, xiyou]}
  - {user: '就这些 辛苦啦', intent: chat, event: same, active: putao}
- name: 电饭煲
  steps:
  - {user: '在吗 想买个[电饭煲](product)', intent: search, label: fanbao}
  - {user: '预算[600以内](budget)', intent: search, event: same, active: fanbao}
  - offers:
      mini: {name: 禾香迷你煲, price: 129, capacity: 1.6升, pot: 陶瓷釉, description: "一人食，宿舍可用"}
      chaihuo: {name: 禾香柴火煲, price: 459, capacity: 4升, pot: 铸铁, description: "IH加热，能做锅巴饭"}
      ditang: {name: 康膳低糖煲, price: 369, capacity: 3升, pot: 不锈钢, description: "米汤分离，无涂层"}
      dajia: {name: 福满家F5, price: 199, capacity: 5升, pot: 不粘铝合金, description: "带蒸笼，24小时预约"}
  - {user: '没涂层的那款粘不粘锅', intent: ask, event: switched, active: ditang}
  - {user: '我们家4个人够吃吗', intent: ask, event: same, active: ditang}
  - {user: '那还是要禾香的吧', intent: select, event: ambiguous}
  - {user: '459那个', intent: select, event: switched, active: chaihuo}
  - {user: '跟福满家比贵在哪儿', intent: compare, event: referenced, referenced: [chaihuo, dajia]}
  - {user: '内胆沉吗，我妈手腕不好', intent: ask, event: same, active: chaihuo}
  - {user: '三斤多啊 那不行', intent: reject, event: referenced, referenced: [chaihuo]}
  - {user: '容量最大的给我看下', intent: select, event: switched, active: dajia}
  - {user: '第一次用要先煮一遍水吗', intent: ask, event: same, active: dajia}
  - {user: '好的可以', intent: agree, event: same, active: dajia}
  - {user: '我去拍了哈', intent: chat, event: same, active: dajia}
- name: 家政保洁
  steps:
  - {user: '你好，[朝阳区](area)能约保洁吗，[周六](day)', intent: search, label: zhouliu}
  - offers:
      richang: {name: 日常保洁, price: 150, duration: 3小时, staff: 1人, description: "地面桌面除尘，不含玻璃"}
      shendu: {name: 深度保洁, price: 480, duration: 5小时, staff: 2人, description: "厨卫去油除垢，高温蒸汽消毒"}
      kaihuang: {name: 新居开荒, price: 800, duration: 8小时, staff: 3人, description: "清除装修残胶和漆点"}
  - {user: '不是新房，最后那个用不上', intent: reject, event: referenced, referenced: [kaihuang]}
  - {user: '前两种区别大吗', intent: compare, event: referenced, referenced: [richang, shendu]}
  - {user: '上个租客走的时候厨房简直没法看，我是真下不去手，来深度的吧', intent: select, event: switched, active: shendu}
  - {user: '工具阿姨自己带？', intent: ask, event: same, active: shendu}
  - {user: '要是3小时就干完了退差价吗', intent: ask, event: same, active: shendu}
  - {user: '还有别的项目没', intent: more, event: same, active: shendu}
  - offers:
      boli: {name: 全屋擦窗, price: 220, duration: 2小时, staff: 1人, description: "双面玻璃加纱窗"}
      yanji: {name: 油烟机拆洗, price: 160, duration: 1.5小时, staff: 1人, description: "拆下风轮浸泡"}
      chuman: {name: 床垫除螨, price: 99, duration: 1小时, staff: 1人, description: "紫外线加强力吸尘"}
  - {user: '1和2都给我加上', intent: add, event: referenced, referenced: [boli, yanji]}
  - {user: '99是一张床的价吗', intent: ask, event: switched, active: chuman}
  - {user: '哦那先不用了', intent: reject, event: referenced, referenced: [chuman]}
  - {user: '擦窗户那个，18楼外面也能擦到？', intent: ask, event: switched, active: boli}
  - {user: '明白了谢谢', intent: chat, event: same, active: boli}
- name: 茶叶店
  steps:
  - {user: '头回去女朋友家，想带点[茶叶](product)', intent: search, label: cha}
  - offers:
      longjing: {name: 明前龙井, price: 680, origin: 杭州, packaging: 瓷罐, description: "今年新茶，豆香明显"}
      puer: {name: 古树熟普, price: 420, origin: 云南, packaging: 木盒, description: "十年陈，口感醇厚"}
      rougui: {name: 岩韵肉桂, price: 560, origin: 武夷山, packaging: 独立小泡, description: "炭焙，香气足"}
      baicha: {name: 老寿眉, price: 260, origin: 福鼎, packaging: 纸盒, description: "可煮可泡，有枣香"}
  - {user: '云南那款怎么样', intent: ask, event: switched, active: puer}
  - {user: '胃不好的人能喝吧', intent: ask, event: same, active: puer}
  - {user: '寄到杭州要几天', intent: ask, event: same, active: puer}
  - {user: '纸盒的拿不出手 pass', intent: reject, event: referenced, referenced: [baicha]}
  - {user: '算了不能抠，上最贵的', intent: select, event: switched, active: longjing}
  - {user: '一罐是几两', intent: ask, event: same, active: longjing}
  - {user: '等等，她刚回我说她爸不喝龙井，爱喝肉桂', intent: reject, event: switched, active: rougui}
  - {user: '配手提袋吗', intent: ask, event: same, active: rougui}
  - {user: '有没有[茶具](product)一块儿配一套', intent: search, event: created, label: chaju}
  - offers:
      gaiwan: {name: 白瓷盖碗套组, price: 188, pieces: 8, description: "一碗一海六杯，礼盒装"}
  - {user: '嗯嗯挺好', intent: agree, event: switched, active: gaiwan}
  - {user: '这套连同肉桂一起下单', intent: add, event: referenced, referenced: [gaiwan, rougui]}
  - {user: '祝我好运吧哈哈哈', intent: chat, event: same, active: gaiwan}
- name: 机械键盘
  steps:
  - {user: '求推荐[机械键盘](product) [500左右](budget)', intent: search, label: wubai}
  - offers:
      k75: {name: 星岚K75, price: 399, switch: 红轴, color: 奶白, connection: 三模}
      k98: {name: 星岚K98, price: 499, switch: 静音轴, color: 深灰, connection: 三模}
      leiting: {name: 雷隼87, price: 459, switch: 青轴, color: 黑色, connection: 有线}
  - {user: 'k75续航咋样', intent: ask, event: switched, active: k75}
  - {user: '支持热插拔不', intent: ask, event: same, active: k75}
  - {user: '98呢', intent: ask, event: switched, active: k98}
  - {user: '有线的不考虑 桌面够乱了', intent: reject, event: referenced, referenced: [leiting]}
  - {user: '我要星岚K68', intent: select, event: ambiguous}
  - {user: '记岔了 是白色那把K75', intent: select, event: switched, active: k75}
  - {user: '加到[1000](budget)能买啥', intent: search, event: created, label: yiqian}
  - offers:
      lv: {name: 山石铝坨坨, price: 899, switch: 线性轴, color: 墨绿, connection: 双模}
      ci: {name: 极光电竞版, price: 1049, switch: 磁轴, color: 紫色, connection: 有线}
  - {user: '绿的多重啊', intent: ask, event: switched, active: lv}
  - {user: '它和k98哪个声音小', intent: compare, event: referenced, referenced: [lv, k98]}
  - {user: 'emmm还是回到[500左右](budget)那批吧', intent: go_back, event: switched, active: wubai}
  - {user: '要静音轴那把 怕被室友打', intent: search, event: switched, active: k98}
  - {user: '冲了冲了', intent: agree, event: same, active: k98}
- name: 照相馆
  steps:
  - {user: '想拍[证件照](product)', intent: search, label: zhengjian}
  - {user: '[明天](day)下午有空', intent: search, event: same, active: zhengjian}
  - offers:
      kuai: {name: 立等快照, price: 39, makeup: false, duration: 15分钟, description: "一种底色，冲印八张"}
      jingzhi: {name: 精致证件照, price: 159, makeup: true, duration: 90分钟, description: "三种底色，一对一修图"}
      zhiye: {name: 职场形象照, price: 299, makeup: true, duration: 2小时, description: "半身照，提供西装"}
  - {user: '带化妆的那个要提前多久到', intent: ask, event: ambiguous}
  - {user: '中间那个', intent: select, event: switched, active: jingzhi}
  - {user: '考研报名能用吗，会不会p太过', intent: ask, event: same, active: jingzhi}
  - {user: '我自己穿西装去行不行', intent: ask, event: same, active: jingzhi}
  - {user: '三十九的给电子版吗', intent: ask, event: switched, active: kuai}
  - {user: '返回上一个', intent: go_back, event: switched, active: jingzhi}
  - {user: '对 就约精致的', intent: select, event: same, active: jingzhi}
  - {user: '另外你们拍[全家福](product)吗', intent: search, event: created, label: quanjia}
  - offers:
      guofeng: {name: 国风团圆, price: 899, outfits: 2, description: "中式服装，送相框"}
      waijing: {name: 公园跟拍, price: 1299, outfits: 1, description: "户外自然抓拍，底片全送"}
  - {user: '奶奶腿脚不方便，户外的去不了', intent: reject, event: referenced, referenced: [waijing]}
  - {user: '国风的最多能拍几个人', intent: ask, event: switched, active: guofeng}
  - {user: '我回去跟家里商量一下', intent: chat, event: same, active: guofeng}
- name: 行李箱
  steps:
  - {user: '看看[20寸](size)的[行李箱](product)', intent: search, label: ershi}
  - offers:
      qingyu: {name: 轻羽, price: 269, weight: 2.3公斤, color: 雾蓝, description: "拉链款，可扩容"}
      tiejia: {name: 铁甲, price: 799, weight: 4.2公斤, color: 银色, description: "全铝镁合金，海关锁"}
      shangwu: {name: 差旅家, price: 429, weight: 3.4公斤, color: 黑色, description: "前开盖放电脑，带杯架"}
      tangguo: {name: 糖果盒子, price: 179, weight: 2.8公斤, color: 粉色, description: "送贴纸和箱套"}
  - {user: '天天出差过安检掏电脑烦死了，就要能前面打开的', intent: select, event: switched, active: shangwu}
  - {user: '16寸笔记本塞得下么', intent: ask, event: same, active: shangwu}
  - {user: '轮子坏了保修不', intent: ask, event: same, active: shangwu}
  - {user: '最轻的会不会一压就裂', intent: ask, event: switched, active: qingyu}
  - {user: '银色和黑色那俩谁更能装', intent: compare, event: referenced, referenced: [tiejia, shangwu]}
  - {user: '铁甲太重，粉的太幼稚，都不要', intent: reject, event: referenced, referenced: [tiejia, tangguo]}
  - {user: '[28寸](size)的也发我下，孩子要出国', intent: search, event: created, label: erba}
  - offers:
      yuanhang: {name: 远航, price: 559, weight: 4.8公斤, color: 墨绿, description: "加厚防撞包角"}
      niujin: {name: 牛津布托运箱, price: 329, weight: 3.9公斤, color: 咖啡色, description: "软箱，可折叠收纳"}
  - {user: '软的防水吗', intent: ask, event: switched, active: niujin}
  - {user: '好 那就远航', intent: agree, event: switched, active: yuanhang}
  - {user: '三边加起来超158了没', intent: ask, event: same, active: yuanhang}
  - {user: '远航一个差旅家一个 放购物车', intent: add, event: referenced, referenced: [yuanhang, shangwu]}
- name: 推拿馆
  steps:
  - {user: '脖子僵得不行了，[今晚](day)还有位置吗', intent: search, label: jinwan}
  - offers:
      jianjing: {name: 肩颈舒缓, price: 128, duration: 45分钟, therapist: 王师傅, description: "适合久坐人群，含热敷"}
      quanshen: {name: 全身推拿, price: 218, duration: 80分钟, therapist: 李师傅, description: "传统手法，力度偏重"}
      zuliao: {name: 草本足疗, price: 98, duration: 60分钟, therapist: 小周, description: "艾草泡脚"}
  - {user: '上回就是李师傅按的，还找他', intent: select, event: switched, active: quanshen}
  - {user: '能让他多按按肩颈吗', intent: ask, event: same, active: quanshen}
  - {user: '刚吃完饭能做不', intent: ask, event: same, active: quanshen}
  - {user: '时间最短的那个几点能开始', intent: ask, event: switched, active: jianjing}
  - {user: '十点太晚了，还是刚才那个', intent: go_back, event: switched, active: quanshen}
  - {user: '换一批看看', intent: more, event: same, active: quanshen}
  - offers:
      guasha: {name: 刮痧拔罐, price: 88, duration: 30分钟, therapist: 陈师傅, description: "背部，会留印"}
      caier: {name: 采耳, price: 78, duration: 30分钟, therapist: 阿芳, description: "附头部放松"}
  - {user: '第一个疼不疼', intent: ask, event: switched, active: guasha}
  - {user: '怕了怕了 不做', intent: reject, event: referenced, referenced: [guasha]}
  - {user: '能帮我老婆约个采耳吗，她陪我一起来', intent: ask, event: switched, active: caier}
  - {user: '团购券能用吧', intent: ask, event: same, active: caier}
  - {user: '好嘞晚上见', intent: chat, event: same, active: caier}
