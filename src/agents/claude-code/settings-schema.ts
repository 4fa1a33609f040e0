// The fields for which Claude Code was seen to discard a whole settings file, if the value is of
// another type. It forgives unknown fields and some known ones, so those are not listed.
import * as v from 'valibot';
import { isMapping } from '../../config/validate.js';

const object = v.custom<Record<string, unknown>>(isMapping);
const list = v.array(v.unknown());

const each = (schema: v.GenericSchema, keys: string): Record<string, v.GenericSchema> =>
  Object.fromEntries(keys.split(/\s+/).map((key) => [key, v.optional(schema)]));

const objectOf = (entries: Record<string, v.GenericSchema>) =>
  v.pipe(object, v.looseObject(entries));

const permissions = objectOf({
  ...each(list, 'additionalDirectories allow ask deny'),
  ...each(
    v.boolean(),
    `blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories
    denyInsteadOfPrompting webFetchAllowRulesSkipAsk`,
  ),
  ...each(v.literal('disable'), 'disableAutoMode disableBypassPermissionsMode'),
  defaultMode: v.optional(
    v.picklist([
      'acceptEdits',
      'auto',
      'bypassPermissions',
      'default',
      'dontAsk',
      'manual',
      'plan',
    ]),
  ),
});

const sandbox = objectOf({
  ...each(
    v.boolean(),
    `allowAppleEvents allowManagedExcludedCommandsOnly allowNestedUserNamespaces
    allowNewRepositories allowUnsandboxedCommands autoAllowBashIfSandboxed enabled
    enableWeakerNestedSandbox enableWeakerNetworkIsolation failIfUnavailable`,
  ),
  ...each(object, 'credentials filesystem ignoreViolations network ripgrep'),
  excludedCommands: v.optional(list),
});

const statusLine = objectOf({
  type: v.literal('command'),
  command: v.string(),
  padding: v.optional(v.number()),
  hideVimModeIndicator: v.optional(v.boolean()),
});

const attribution = v.union([
  v.boolean(),
  objectOf({ ...each(v.string(), 'commit pr'), sessionUrl: v.optional(v.boolean()) }),
]);

/** One hook. An invalid one is dropped. */
export const hook = v.variant('type', [
  v.looseObject({
    type: v.literal('command'),
    command: v.string(),
    args: v.optional(v.array(v.string())),
    if: v.optional(v.string()),
    shell: v.optional(v.picklist(['bash', 'powershell'])),
    async: v.optional(v.boolean()),
    asyncRewake: v.optional(v.boolean()),
    once: v.optional(v.boolean()),
    statusMessage: v.optional(v.string()),
    timeout: v.optional(v.pipe(v.number(), v.gtValue(0))),
  }),
  v.looseObject({ type: v.picklist(['agent', 'http', 'mcp_tool', 'prompt']) }),
]);

export const hookGroup = v.looseObject({ matcher: v.optional(v.string(), ''), hooks: list });

/** Rather than run without one of these hooks, it runs without the file. */
const GUARD_EVENTS = 'PermissionRequest PreSkillShellCommand PreToolUse';
const guards = v.nullable(v.array(v.looseObject({ ...hookGroup.entries, hooks: v.array(hook) })));

export const settingsSchema = objectOf({
  ...each(
    list,
    `allowedChannelPlugins allowedHttpHookUrls allowedMarketplaces availableModels
    blockedMarketplaces companyAnnouncements fallbackModel httpHookAllowedEnvVars
    pluginSuggestionMarketplaces sshConfigs strictKnownMarketplaces`,
  ),
  ...each(
    object,
    `autoMode enabledPlugins env fileSuggestion modelOverrides pluginConfigs remote
    skillOverrides spinnerVerbs voice worktree`,
  ),
  ...each(
    v.boolean(),
    `agentPushNotifEnabled allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp
    allowManagedHooksOnly allowManagedMcpServersOnly allowManagedPermissionRulesOnly
    allowNestedModelAccessUnderForceLogin alwaysThinkingEnabled autoCompactEnabled
    autoContinueAtUsageLimit autoDreamEnabled autoMemoryEnabled autoScrollEnabled
    autoUploadSessions bashEditDiffEnabled channelsEnabled disableAgentView disableAllHooks
    disableArtifact disableBundledSkills disableClaudeAiConnectors disableCommandPluginSources
    disableRemoteControl disableReplyCheck disableSideloadFlags disableSkillShellExecution
    disableWindowsBashCommandSplit disableWorkflows emojiCompletionEnabled
    enableAllProjectMcpServers enableArtifact enableWorkflows enforceAvailableModels fastMode
    fastModePerSessionOptIn fileCheckpointingEnabled forceRemoteSettingsRefresh idleCompaction
    includeCoAuthoredBy includeGitInstructions inputNeededNotifEnabled isolatePeerMachines
    precomputeCompactionEnabled prefersReducedMotion promptSuggestionEnabled
    remoteControlAtStartup respectGitignore respondToBashCommands showClearContextOnPlanAccept
    showMessageTimestamps showThinkingSummaries showTurnDuration skipAutoPermissionPrompt
    skipDangerousModePermissionPrompt skipWebFetchPreflight spinnerTipsEnabled
    switchModelsOnFlag syncClaudeAiPlugins syncClaudeAiSkills syntaxHighlightingDisabled
    terminalProgressBarEnabled terminalTitleFromRename todoFeatureEnabled useAutoModeDuringPlan
    verbose voiceEnabled wheelScrollAccelerationEnabled workflowKeywordTriggerEnabled
    wslInheritsWindowsSettings`,
  ),
  ...each(
    v.number(),
    `desktopSessionCleanupPeriodDays feedbackSurveyRate skillListingBudgetFraction
    skillListingMaxDescChars`,
  ),
  ...each(
    v.string(),
    `advisorModel agent apiKeyHelper attributionProject autoMemoryDirectory awsAuthRefresh
    awsCredentialExport claudeMd customHeadersHelper daemonColdStart defaultView
    downloadsMirrorUrl feedbackDrafts gcpAuthRefresh language managedSourcesBehavior
    minimumVersion model otelHeadersHelper outputStyle parentSettingsBehavior plansDirectory
    pluginTrustMessage processWrapper proxyAuthHelper prUrlTemplate requiredMaximumVersion
    requiredMinimumVersion timeFormat timeZone tui workflowSizeGuideline`,
  ),
  claudeMdExcludes: v.optional(v.array(v.string())),
  ...each(v.literal('disable'), 'disableAutoMode disableDeepLinkRegistration'),
  autoUpdatesChannel: v.optional(v.picklist(['latest', 'rc', 'stable'])),
  cleanupPeriodDays: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  defaultShell: v.optional(v.picklist(['bash', 'powershell'])),
  attribution: v.optional(attribution),
  permissions: v.optional(permissions),
  sandbox: v.optional(sandbox),
  statusLine: v.optional(statusLine),
  hooks: v.optional(
    v.lazy((hooks) => (isMapping(hooks) ? v.looseObject(each(guards, GUARD_EVENTS)) : v.unknown())),
  ),
  // The same goes for such a hook that is not under `hooks`.
  ...each(v.nullable(v.pipe(list, v.empty())), GUARD_EVENTS),
});
