export { ToolError } from '@postern/protocol';
export { PosternError } from '@postern/runner/model';
export type { PluginFormat } from '@postern/store';
export type { CheckOptions, CheckReport, Finding, WorkspaceReport } from './check/report';
export { createEngine, type Engine, type ToolResults } from './engine';
export { checkSources, runCollection } from './lazy';
export type { CommonOptions, EngineOptions, LogLevel, Plugin } from './options/options';
export type { Outcome, Reporter, ReporterFactory, RunEnd, RunPlan } from './reporters/reporter';
export type { RunCollectionOptions, RunCollectionResult } from './run/options';
