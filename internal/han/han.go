// Package han reads Chinese numbers, and lets a name that is listed once, in Simplified Chinese, be known in Traditional Chinese too.
package han

import "strings"

const first, last = 0x4E00, 0x9FFF

// pairs has the Traditional characters that the names in specifications and plans are written with.
const pairs = `務务 稱称 標标 題题 態态 狀状 況况 優优 級级 開开 時时 間间 結结 預预 計计 劃划 畫划 籤签 簽签 號号 編编 創创 說说 詳详
備备 註注 項项 內内 辦办 進进 處处 發发 測测 試试 評评 審审 關关 閉闭 決决 線线 佈布 緊紧 較较 單单 選选 數数 層层 階阶
組组 賴赖 綱纲 別别 實实 際际 總总 匯汇 彙汇 鐘钟 暫暂 順顺 檢检 無无 錄录 檔档 歷历 約约 範范 圍围 構构 訂订 記记 變变
產产 閱阅 讀读 對对 議议 適适 圖图 謝谢 許许 證证 寫写 覽览 綜综 簡简 紹绍 論论 語语 願愿 價价 張张 義义 動动 機机 現现
點点 問问 陳陈 業业 則则 體体 視视 來来 設设 勢势 賣卖 話话 競竞 爭争 異异 戶户 場场 眾众 調调 係系 應应 團团 隊队 員员
術术 詞词 縮缩 參参 資资 獻献 鏈链 連连 準准 據据 風风 險险 條条 緩缓 確确 認认 討讨 踐践 極极 棧栈 運运 環环 補补 護护
東东 領领 見见 戰战 會会 類类 邊边 驗验 規规 塊块 驟骤 徑径 維维 軟软 專专 當当 與与 負负 責责 經经 後后 觸触 輸输 複复
復复 雜杂 聯联 蹤踪 書书 個个 於于 為为 僅仅 須须 該该 夠够 將将 給给 顯显 刪删 輯辑 詢询 尋寻 導导 傳传 載载 儲储 冊册
換换 啟启 錯错 誤误 請请 響响 頁页 鈕钮 欄栏 碼码 權权 帳帐 賬账 統统 報报 監监 擊击 擇择 篩筛 濾滤 轉转 獲获 獨独 續续
擴扩 遠远 長长 達达 過过 這这 們们 從从 並并 還还 裡里 網网 絡络 庫库 協协 佔占 週周 舊旧 質质 穩稳 擬拟 習习 學学 訓训
練练 費费 額额 營营 銷销 廣广 濟济 兒儿 畢毕 節节 製制 裝装 釋释 識识 斷断 離离 遷迁 陸陆 屬属 種种 樣样 舉举 訊讯 郵邮
贊赞 讚赞 購购 貨货 觀观 隱隐 頻频 聲声 齊齐 歸归 邏逻 屆届 採采 瀏浏`

var simplified = func() (table [last - first + 1]uint16) {
	for pair := range strings.FieldsSeq(pairs) {
		both := []rune(pair)
		table[both[0]-first] = uint16(both[1])
	}
	return table
}()

// Simplify returns the Simplified form of a character, or the character itself.
func Simplify(r rune) rune {
	if first <= r && r <= last && simplified[r-first] != 0 {
		return rune(simplified[r-first])
	}
	return r
}
