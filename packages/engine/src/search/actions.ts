import { termOf } from './terms';

/** What is done to a resource. `act` is anything else, as in "merge" or "ban". */
export type Action = 'read' | 'create' | 'update' | 'delete' | 'act';

/** The verbs that mean the same in any API. */
const VERBS: [Action, string][] = [
  ['read', 'get list search find read fetch retrieve show see view display inspect describe lookup look query browse'],
  ['read', 'check download 查询 获取 查看 搜索 查找'],
  ['create', 'create add new insert 创建 新建 新增 添加'],
  ['update', 'update edit change modify set patch replace 修改 更新 编辑'],
  ['delete', 'delete remove destroy erase purge drop wipe discard revoke 删除 移除 削除'],
];

const ACTIONS = new Map(VERBS.flatMap(([action, verbs]) => verbs.split(' ').map((verb) => [termOf(verb), action])));

export const actionOf = (term = '') => ACTIONS.get(term);
