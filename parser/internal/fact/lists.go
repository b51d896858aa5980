package fact

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"slipway/internal/vocab"
)

// list is a set of words in their bare form. An underscore in the source stands for a space.
// It is made when it is first asked, as most commands never do.
type list func() wordSet

type wordSet struct {
	words   map[string]bool
	chinese []string
}

func newList(entries string) list {
	return sync.OnceValue(func() wordSet { return newWordSet(entries) })
}

func newWordSet(entries string) wordSet {
	l := wordSet{words: map[string]bool{}}
	for entry := range strings.FieldsSeq(entries) {
		bare := vocab.Bare(entry)
		if l.words[bare] = true; strings.ContainsFunc(bare, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			l.chinese = append(l.chinese, bare)
		}
	}
	return l
}

func (l list) has(word string) bool { return l().words[vocab.Bare(word)] }

// foundIn looks for a whole English word, or its plural, and for a Chinese one anywhere.
func (l list) foundIn(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		bare := vocab.Bare(word)
		if l().words[bare] || len(bare) > len("ass") && l().words[strings.TrimSuffix(bare, "s")] ||
			slices.ContainsFunc(l().chinese, func(entry string) bool { return strings.Contains(bare, entry) }) {
			return true
		}
	}
	return false
}

// ends is has, for a Chinese text too, which has no spaces to find its last word by.
func (l list) ends(text string) bool {
	bare := vocab.Bare(text)
	return l().words[bare] || slices.ContainsFunc(l().chinese, func(entry string) bool { return strings.HasSuffix(bare, entry) })
}

var (
	// notPeople are words for nobody, for a team or a role, for what a role may do, and for things in code that follow an "@".
	notPeople = newList(`tbd tba tbc nobody none unassigned unknown anyone everyone someone all any both me you self name here channel yes no
		team squad group lead leader manager owner maintainer engineer engineering developer dev devops ops sre admin administrator user member
		creator author assignee reviewer tester designer design product project program platform frontend backend front back fullstack
		mobile web ios android infra infrastructure data security legal finance marketing sales support content growth research docs
		qa qe pm po ux ui fe be ml ai it hr cto ceo eng tech architect analyst writer programmer artist director staff
		producer editor coordinator consultant contractor intern specialist officer scientist researcher supervisor operator stakeholder sponsor vendor customer client
		system server service api agent bot human person people org organization company account workspace role guest viewer editor student
		full access read write only can may manage manages create edit delete view control permission right highest root shared optional
		media import include param return type override deprecated mention username handle example test latest next beta todo file path
		keyframes font apply layer container component injectable input output autowired transactional cacheable property entity bean
		待定 未定 未分配 无 所有 全部 全体 全员 团队 小组 部门 经理 主管 负责 工程 前端 后端 开发 测试 产品 设计 运维 运营 项目 架构 算法 管理 用户 成员
		系统 权限 姓名 某 甲方 乙方 高级 金额 方案 方法 方式 任务 任何 任意 文件 文档 文本 程序 周期 常规 安全 时间 商家 商户 黄色 白色 老师 老板 小时`)
	nameParticles = newList(`de del der den di da dos du la le van von bin al`)
	// surnames has the commonest, and the 小, 老 and 阿 of a familiar name.
	surnames = newList(`小 老 阿 王 李 张 張 刘 劉 陈 陳 杨 楊 黄 黃 赵 趙 吴 吳 周 徐 孙 孫 马 馬 朱 胡 郭 何 高 林 罗 羅 郑 鄭 梁 谢 謝 宋 唐 许 許 韩 韓 冯 馮
		邓 鄧 曹 彭 曾 肖 萧 蕭 田 董 袁 潘 于 蒋 蔣 蔡 余 杜 叶 葉 程 苏 蘇 魏 吕 呂 丁 任 沈 姚 卢 盧 姜 崔 钟 鍾 谭 譚 陆 陸 汪 范 金 石 廖 贾 賈 夏 韦 韋
		付 傅 方 白 邹 鄒 孟 熊 秦 邱 江 尹 薛 闫 阎 段 雷 侯 龙 龍 史 陶 黎 贺 賀 顾 顧 毛 郝 龚 龔 邵 万 萬 钱 錢 严 嚴 覃 武 戴 莫 孔 向 汤 湯 常 温 溫
		康 施 文 牛 樊 葛 邢 安 齐 齊 易 乔 喬 伍 庞 颜 倪 庄 莊 聂 章 鲁 岳 翟 殷 詹 申 耿 兰 焦 俞 左 柳 甘 祝 包 宁 尚 符 舒 阮 柯 纪 梅 童 凌 毕 季 裴
		霍 涂 苗 谷 盛 曲 翁 冉 骆 蓝 游 辛 靳 柴 蒙 鲍 华 喻 祁 蒲 房 滕 屈 饶 牟 艾 尤 穆 卓 古 吉 缪 洪 赖 賴 褚 卫 欧阳 歐陽 司马 司馬 上官 诸葛 諸葛 司徒`)
	// takesObject are verbs that a name in code follows, as in "Use @Async". The particles count too.
	takesObject = newList(`use add support implement remove replace install upgrade update handle parse import enable disable ask ping tell
		thank notify email mention cc like called named 支持 使用 添加 输入 通过 通知 提醒 实现 和 与 给 用`)

	aboutTime = newList(`timeout expiry expire expiration ttl retention retain keep cache caching trial interval window limit last past every
		after within session lifetime valid validity duration timer countdown cooldown delay lockout token period video meeting break
		超时 有效 过期 缓存 试用 间隔 保留 最近 每 时长 倒计时 期限 周期 冷却 锁定 视频 会议`)

	milestoneWords = newList(`alpha beta launch release mvp ga rc pilot preview 内测 公测 上线 发布 首发 试点 版 一期 二期 三期 四期 阶段 迭代`)
	notMilestones  = newList(`tbd tba future later next all any yes no post unscheduled ongoing complete completed done ready working works can is are
		week day month date string 待定 未定 后续 未来 以后 完成 实现 通过 支持 可 周`)

	// statesOfThings are as often the status of an order or an account as of the work.
	statesOfThings     = newList(`active review testing started closed resolved delivered released 取消 完成 已关闭 已发布 已交付 处理中`)
	particularStatuses = newList(`blocked on_hold waiting reopened overdue review in_review code_review testing
		暂停 已暂停 阻塞 延期 已延期 逾期 已逾期 测试中 评审中`)
	closingStatuses = newList(`in_progress wip won't_do won't_fix descoped 进行中 开发中 不做 不做了 已放弃`)
)
