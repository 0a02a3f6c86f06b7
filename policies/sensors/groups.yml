# Written by scripts/sensor-lists.mjs. Do not edit.
# A rule has its group's strength, or at most the number that it is listed under.

eslint:
  from: >-
    eslint 10.17.0, @eslint/js 10.0.1, typescript-eslint 8.79.0, eslint-plugin-react-hooks 7.1.1, eslint-plugin-react
    7.37.5, eslint-plugin-jsx-a11y 6.10.2, eslint-plugin-import 2.32.0
  unfixable: >-
    accessor-pairs array-callback-return block-scoped-var callback-return camelcase class-methods-use-this complexity
    consistent-return consistent-this constructor-super default-case default-case-last default-param-last for-direction
    func-name-matching func-names func-style getter-return global-require grouped-accessor-pairs guard-for-in
    handle-callback-err id-blacklist id-denylist id-length id-match init-declarations line-comment-position
    max-classes-per-file max-depth max-len max-lines max-lines-per-function max-nested-callbacks max-params
    max-statements max-statements-per-line new-cap no-alert no-async-promise-executor no-await-in-loop no-bitwise
    no-buffer-constructor no-caller no-case-declarations no-catch-shadow no-class-assign no-compare-neg-zero
    no-cond-assign no-console no-const-assign no-constant-binary-expression no-constant-condition no-constructor-return
    no-continue no-control-regex no-debugger no-delete-var no-dupe-args no-dupe-class-members no-dupe-else-if
    no-dupe-keys no-duplicate-case no-duplicate-imports no-empty no-empty-character-class no-empty-function
    no-empty-pattern no-empty-static-block no-eq-null no-eval no-ex-assign no-extend-native no-fallthrough
    no-func-assign no-global-assign no-implicit-globals no-implied-eval no-import-assign no-inline-comments
    no-inner-declarations no-invalid-regexp no-invalid-this no-irregular-whitespace no-iterator no-label-var no-labels
    no-lone-blocks no-loop-func no-loss-of-precision no-magic-numbers no-misleading-character-class no-mixed-operators
    no-mixed-requires no-mixed-spaces-and-tabs no-multi-assign no-multi-str no-native-reassign no-negated-condition
    no-negated-in-lhs no-nested-ternary no-new no-new-func no-new-native-nonconstructor no-new-object no-new-require
    no-new-symbol no-new-wrappers no-nonoctal-decimal-escape no-obj-calls no-object-constructor no-octal no-octal-escape
    no-param-reassign no-path-concat no-plusplus no-process-env no-process-exit no-promise-executor-return no-proto
    no-prototype-builtins no-redeclare no-restricted-exports no-restricted-globals no-restricted-imports
    no-restricted-modules no-restricted-properties no-restricted-syntax no-return-assign no-return-await no-script-url
    no-self-assign no-self-compare no-sequences no-setter-return no-shadow no-shadow-restricted-names no-sparse-arrays
    no-sync no-tabs no-template-curly-in-string no-ternary no-this-before-super no-throw-literal no-unassigned-vars
    no-undef no-undefined no-underscore-dangle no-unexpected-multiline no-unmodified-loop-condition no-unreachable
    no-unreachable-loop no-unsafe-finally no-unsafe-negation no-unsafe-optional-chaining no-unused-expressions
    no-unused-private-class-members no-unused-vars no-use-before-define no-useless-assignment no-useless-backreference
    no-useless-call no-useless-catch no-useless-concat no-useless-constructor no-useless-escape no-void
    no-warning-comments no-with prefer-named-capture-group prefer-promise-reject-errors prefer-reflect
    prefer-regex-literals prefer-rest-params prefer-spread preserve-caught-error radix require-atomic-updates
    require-await require-unicode-regexp require-yield sort-keys symbol-description use-isnan valid-typeof vars-on-top
  groups:
    preset:eslint/recommended:
      "2": >-
        constructor-super for-direction getter-return no-async-promise-executor no-case-declarations no-class-assign
        no-compare-neg-zero no-cond-assign no-const-assign no-constant-binary-expression no-constant-condition
        no-control-regex no-debugger no-delete-var no-dupe-args no-dupe-class-members no-dupe-else-if no-dupe-keys
        no-duplicate-case no-empty no-empty-character-class no-empty-pattern no-empty-static-block no-ex-assign
        no-extra-boolean-cast no-fallthrough no-func-assign no-global-assign no-import-assign no-invalid-regexp
        no-irregular-whitespace no-loss-of-precision no-misleading-character-class no-new-native-nonconstructor
        no-nonoctal-decimal-escape no-obj-calls no-octal no-prototype-builtins no-redeclare no-regex-spaces
        no-self-assign no-setter-return no-shadow-restricted-names no-sparse-arrays no-this-before-super
        no-unassigned-vars no-undef no-unexpected-multiline no-unreachable no-unsafe-finally no-unsafe-negation
        no-unsafe-optional-chaining no-unused-labels no-unused-private-class-members no-unused-vars
        no-useless-assignment no-useless-backreference no-useless-catch no-useless-escape no-with preserve-caught-error
        require-yield use-isnan valid-typeof
    preset:@typescript-eslint/recommended:
      "2": >-
        @typescript-eslint/ban-ts-comment @typescript-eslint/no-array-constructor
        @typescript-eslint/no-duplicate-enum-values @typescript-eslint/no-empty-object-type
        @typescript-eslint/no-explicit-any @typescript-eslint/no-extra-non-null-assertion
        @typescript-eslint/no-misused-new @typescript-eslint/no-namespace
        @typescript-eslint/no-non-null-asserted-optional-chain @typescript-eslint/no-require-imports
        @typescript-eslint/no-this-alias @typescript-eslint/no-unnecessary-type-constraint
        @typescript-eslint/no-unsafe-declaration-merging @typescript-eslint/no-unsafe-function-type
        @typescript-eslint/no-unused-expressions @typescript-eslint/no-unused-vars
        @typescript-eslint/no-wrapper-object-types @typescript-eslint/prefer-as-const
        @typescript-eslint/prefer-namespace-keyword @typescript-eslint/triple-slash-reference no-var prefer-const
        prefer-rest-params prefer-spread
    preset:@typescript-eslint/strict:
      "2": >-
        @typescript-eslint/no-dynamic-delete @typescript-eslint/no-extraneous-class
        @typescript-eslint/no-invalid-void-type @typescript-eslint/no-non-null-asserted-nullish-coalescing
        @typescript-eslint/no-non-null-assertion @typescript-eslint/no-useless-constructor
        @typescript-eslint/prefer-literal-enum-member @typescript-eslint/unified-signatures
        preset:@typescript-eslint/recommended
    preset:@typescript-eslint/stylistic:
      "2": >-
        @typescript-eslint/adjacent-overload-signatures @typescript-eslint/array-type
        @typescript-eslint/ban-tslint-comment @typescript-eslint/class-literal-property-style
        @typescript-eslint/consistent-generic-constructors @typescript-eslint/consistent-indexed-object-style
        @typescript-eslint/consistent-type-assertions @typescript-eslint/consistent-type-definitions
        @typescript-eslint/no-confusing-non-null-assertion @typescript-eslint/no-empty-function
        @typescript-eslint/no-inferrable-types @typescript-eslint/prefer-for-of @typescript-eslint/prefer-function-type
    preset:@typescript-eslint/recommended-type-checked:
      "2": >-
        @typescript-eslint/await-thenable @typescript-eslint/no-array-delete @typescript-eslint/no-base-to-string
        @typescript-eslint/no-duplicate-type-constituents @typescript-eslint/no-floating-promises
        @typescript-eslint/no-for-in-array @typescript-eslint/no-implied-eval @typescript-eslint/no-misused-promises
        @typescript-eslint/no-redundant-type-constituents @typescript-eslint/no-unnecessary-type-assertion
        @typescript-eslint/no-unsafe-argument @typescript-eslint/no-unsafe-assignment @typescript-eslint/no-unsafe-call
        @typescript-eslint/no-unsafe-enum-comparison @typescript-eslint/no-unsafe-member-access
        @typescript-eslint/no-unsafe-return @typescript-eslint/no-unsafe-unary-minus @typescript-eslint/only-throw-error
        @typescript-eslint/prefer-promise-reject-errors @typescript-eslint/require-await
        @typescript-eslint/restrict-plus-operands @typescript-eslint/restrict-template-expressions
        @typescript-eslint/unbound-method preset:@typescript-eslint/recommended
    preset:@typescript-eslint/strict-type-checked:
      "2": >-
        @typescript-eslint/no-confusing-void-expression @typescript-eslint/no-deprecated
        @typescript-eslint/no-generated-empty-object-type @typescript-eslint/no-meaningless-void-operator
        @typescript-eslint/no-misused-spread @typescript-eslint/no-mixed-enums
        @typescript-eslint/no-unnecessary-boolean-literal-compare @typescript-eslint/no-unnecessary-condition
        @typescript-eslint/no-unnecessary-template-expression @typescript-eslint/no-unnecessary-type-annotations
        @typescript-eslint/no-unnecessary-type-arguments @typescript-eslint/no-unnecessary-type-conversion
        @typescript-eslint/no-unnecessary-type-parameters @typescript-eslint/no-unsafe-class-instance-assignment
        @typescript-eslint/no-unsafe-enum-assignment @typescript-eslint/no-unsafe-never
        @typescript-eslint/no-unused-destructure-type-properties @typescript-eslint/no-useless-default-assignment
        @typescript-eslint/prefer-reduce-type-parameter @typescript-eslint/prefer-return-this-type
        @typescript-eslint/related-getter-setter-pairs @typescript-eslint/restrict-comparison-operands
        @typescript-eslint/return-await @typescript-eslint/use-unknown-in-catch-callback-variable
        preset:@typescript-eslint/recommended-type-checked preset:@typescript-eslint/strict
    preset:@typescript-eslint/stylistic-type-checked:
      "2": >-
        @typescript-eslint/dot-notation @typescript-eslint/non-nullable-type-assertion-style
        @typescript-eslint/prefer-find @typescript-eslint/prefer-includes @typescript-eslint/prefer-nullish-coalescing
        @typescript-eslint/prefer-optional-chain @typescript-eslint/prefer-regexp-exec
        @typescript-eslint/prefer-string-starts-ends-with preset:@typescript-eslint/stylistic
    preset:react-hooks/recommended:
      "1": >-
        react-hooks/exhaustive-deps react-hooks/incompatible-library react-hooks/unsupported-syntax
      "2": >-
        react-hooks/config react-hooks/error-boundaries react-hooks/gating react-hooks/globals react-hooks/immutability
        react-hooks/preserve-manual-memoization react-hooks/purity react-hooks/refs react-hooks/rules-of-hooks
        react-hooks/set-state-in-effect react-hooks/set-state-in-render react-hooks/static-components
        react-hooks/use-memo
    preset:react/recommended:
      "2": >-
        react/display-name react/jsx-key react/jsx-no-comment-textnodes react/jsx-no-duplicate-props
        react/jsx-no-target-blank react/jsx-no-undef react/jsx-uses-react react/jsx-uses-vars react/no-children-prop
        react/no-danger-with-children react/no-deprecated react/no-direct-mutation-state react/no-find-dom-node
        react/no-is-mounted react/no-render-return-value react/no-string-refs react/no-unescaped-entities
        react/no-unknown-property react/prop-types react/react-in-jsx-scope react/require-render-return
    preset:jsx-a11y/recommended:
      "2": >-
        jsx-a11y/alt-text jsx-a11y/anchor-has-content jsx-a11y/anchor-is-valid
        jsx-a11y/aria-activedescendant-has-tabindex jsx-a11y/aria-props jsx-a11y/aria-proptypes jsx-a11y/aria-role
        jsx-a11y/aria-unsupported-elements jsx-a11y/autocomplete-valid jsx-a11y/click-events-have-key-events
        jsx-a11y/heading-has-content jsx-a11y/html-has-lang jsx-a11y/iframe-has-title jsx-a11y/img-redundant-alt
        jsx-a11y/interactive-supports-focus jsx-a11y/label-has-associated-control jsx-a11y/media-has-caption
        jsx-a11y/mouse-events-have-key-events jsx-a11y/no-access-key jsx-a11y/no-autofocus
        jsx-a11y/no-distracting-elements jsx-a11y/no-interactive-element-to-noninteractive-role
        jsx-a11y/no-noninteractive-element-interactions jsx-a11y/no-noninteractive-element-to-interactive-role
        jsx-a11y/no-noninteractive-tabindex jsx-a11y/no-redundant-roles jsx-a11y/no-static-element-interactions
        jsx-a11y/role-has-required-aria-props jsx-a11y/role-supports-aria-props jsx-a11y/scope
        jsx-a11y/tabindex-no-positive
    preset:import/recommended:
      "1": >-
        import/no-duplicates import/no-named-as-default import/no-named-as-default-member
      "2": import/default import/export import/named import/namespace import/no-unresolved
eslint-9:
  from: "@eslint/js 9.39.5"
  groups:
    preset:eslint/recommended:
      "2": >-
        constructor-super for-direction getter-return no-async-promise-executor no-case-declarations no-class-assign
        no-compare-neg-zero no-cond-assign no-const-assign no-constant-binary-expression no-constant-condition
        no-control-regex no-debugger no-delete-var no-dupe-args no-dupe-class-members no-dupe-else-if no-dupe-keys
        no-duplicate-case no-empty no-empty-character-class no-empty-pattern no-empty-static-block no-ex-assign
        no-extra-boolean-cast no-fallthrough no-func-assign no-global-assign no-import-assign no-invalid-regexp
        no-irregular-whitespace no-loss-of-precision no-misleading-character-class no-new-native-nonconstructor
        no-nonoctal-decimal-escape no-obj-calls no-octal no-prototype-builtins no-redeclare no-regex-spaces
        no-self-assign no-setter-return no-shadow-restricted-names no-sparse-arrays no-this-before-super no-undef
        no-unexpected-multiline no-unreachable no-unsafe-finally no-unsafe-negation no-unsafe-optional-chaining
        no-unused-labels no-unused-private-class-members no-unused-vars no-useless-backreference no-useless-catch
        no-useless-escape no-with require-yield use-isnan valid-typeof
eslint-8:
  from: "@eslint/js 8.57.1"
  groups:
    preset:eslint/recommended:
      "2": >-
        constructor-super for-direction getter-return no-async-promise-executor no-case-declarations no-class-assign
        no-compare-neg-zero no-cond-assign no-const-assign no-constant-condition no-control-regex no-debugger
        no-delete-var no-dupe-args no-dupe-class-members no-dupe-else-if no-dupe-keys no-duplicate-case no-empty
        no-empty-character-class no-empty-pattern no-ex-assign no-extra-boolean-cast no-extra-semi no-fallthrough
        no-func-assign no-global-assign no-import-assign no-inner-declarations no-invalid-regexp no-irregular-whitespace
        no-loss-of-precision no-misleading-character-class no-mixed-spaces-and-tabs no-new-symbol
        no-nonoctal-decimal-escape no-obj-calls no-octal no-prototype-builtins no-redeclare no-regex-spaces
        no-self-assign no-setter-return no-shadow-restricted-names no-sparse-arrays no-this-before-super no-undef
        no-unexpected-multiline no-unreachable no-unsafe-finally no-unsafe-negation no-unsafe-optional-chaining
        no-unused-labels no-unused-vars no-useless-backreference no-useless-catch no-useless-escape no-with
        require-yield use-isnan valid-typeof
react-hooks-5:
  from: eslint-plugin-react-hooks 5.2.0
  groups:
    preset:react-hooks/recommended:
      "1": react-hooks/exhaustive-deps
      "2": react-hooks/rules-of-hooks
biome:
  from: "@biomejs/biome 2.6.12"
  groups:
    recommended: a11y complexity correctness performance security style suspicious
    a11y:
      "2": >-
        noAccessKey noAmbiguousAnchorText noAriaHiddenOnFocusable noAriaUnsupportedElements noAutofocus
        noDistractingElements noHeaderScope noInteractiveElementToNoninteractiveRole noLabelWithoutControl
        noNoninteractiveElementToInteractiveRole noNoninteractiveTabindex noPositiveTabindex noRedundantAlt
        noRedundantRoles noStaticElementInteractions noSvgWithoutTitle useAltText useAnchorContent
        useAriaActivedescendantWithTabindex useAriaPropsForRole useAriaPropsSupportedByRole useButtonType
        useFocusableInteractive useGenericFontNames useHeadingContent useHtmlLang useIframeTitle useKeyWithClickEvents
        useKeyWithMouseEvents useMediaCaption useSemanticElements useValidAnchor useValidAriaProps useValidAriaRole
        useValidAriaValues useValidAutocomplete useValidLang
    complexity:
      "1": >-
        noAdjacentSpacesInRegex noArguments noBannedTypes noCommaOperator noEmptyTypeParameters noImportantStyles
        noStaticOnlyClass noThisInStatic useArrowFunction useDateNow useMathMinMax useNumericLiterals useOptionalChain
        useRegexLiterals useSimpleNumberKeys
      "0.5": >-
        noExtraBooleanCast noFlatMapIdentity noUselessCatch noUselessConstructor noUselessContinue noUselessEmptyExport
        noUselessEscapeInRegex noUselessFragments noUselessLabel noUselessLoneBlockStatements noUselessRename
        noUselessStringRaw noUselessSwitchCase noUselessTernary noUselessThisAlias noUselessTypeConstraint
        noUselessUndefinedInitialization useFlatMap useIndexOf useLiteralKeys
    correctness:
      "1": >-
        noUnusedFunctionParameters noUnusedImports noUnusedLabels noUnusedPrivateClassMembers noUnusedVariables
      "2": >-
        noChildrenProp noComponentHookFactories noConstAssign noConstantCondition noConstantMathMinMaxClamp
        noConstructorReturn noDuplicateArgumentNames noDuplicateAttributes noDuplicateEnumValueNames
        noDuplicateFieldDefinitionNames noDuplicateInputFieldNames noDuplicateVariableNames noEmptyCharacterClassInRegex
        noEmptyPattern noGlobalObjectCalls noInnerDeclarations noInvalidBuiltinInstantiation noInvalidConstructorSuper
        noInvalidDirectionInLinearGradient noInvalidGridAreas noInvalidPositionAtImportRule
        noInvalidUseBeforeDeclaration noJsxNamespace noMissingVarFunction noNonoctalDecimalEscape
        noPlaywrightMissingAwait noPrecisionLoss noQwikUseVisibleTask noReactNativeRawText noRenderReturnValue
        noSelfAssign noSetterReturn noStringCaseMismatch noSwitchDeclarations noUnknownFunction
        noUnknownMediaFeatureName noUnknownProperty noUnknownPseudoClass noUnknownPseudoElement noUnknownTypeSelector
        noUnknownUnit noUnmatchableAnbSelector noUnreachable noUnreachableSuper noUnsafeFinally noUnsafeOptionalChaining
        noVoidElementsWithChildren noVoidTypeReturn noVueDataObjectDeclaration noVueDuplicateKeys
        noVueImportCompilerMacros noVueRefAsOperand noVueReservedKeys noVueReservedProps noVueVIfWithVFor
        noVueVOnNumberValues useExhaustiveDependencies useGraphqlNamedOperations useHookAtTopLevel useImageSize
        useInlineScriptId useIsNan useJsxKeyInIterable useLoneAnonymousOperation usePlaywrightValidDescribeCallback
        useQwikClasslist useQwikLoaderLocation useQwikMethodUsage useQwikValidLexicalScope useReactAsyncServerFunction
        useReactNativePlatformComponents useValidForDirection useValidTypeof useVueVForKey useVueValidTemplateRoot
        useVueValidVBind useVueValidVCloak useVueValidVElse useVueValidVElseIf useVueValidVFor useVueValidVHtml
        useVueValidVIf useVueValidVOn useVueValidVOnce useVueValidVPre useVueValidVText useYield
      "0.5": useParseIntRadix
    performance:
      "1": >-
        noAccumulatingSpread noDynamicNamespaceImportAccess noImgElement noUnwantedPolyfillio useDomNodeTextContent
      "0.5": useGoogleFontPreconnect
    security:
      "2": >-
        noBlankTarget noDangerouslySetInnerHtml noDangerouslySetInnerHtmlWithChildren noGlobalEval noScriptUrl
    style:
      "1": >-
        noDescendingSpecificity noHeadElement noNonNullAssertion useConst useDeprecatedReason useExportType
        useImportType useLiteralEnumMembers
      "0.5": >-
        useArrayLiterals useExponentiationOperator useNodejsImportProtocol useShorthandFunctionType useTemplate
        useVueConsistentVBindStyle useVueConsistentVOnStyle useVueHyphenatedAttributes useVueMultiWordComponentNames
        useVueNextTickPromise
    suspicious:
      "1": >-
        noApproximativeNumericConstant noCatchAssign noConfusingLabels noConfusingVoidType noConstEnum
        noDeprecatedMediaType noDocumentCookie noDocumentImportInPage noDuplicateEnumValues noEmptyBlock noExplicitAny
        noExtraNonNullAssertion noFocusedTests noGlobalIsFinite noGlobalIsNan noHeadImportInDocument
        noIdenticalTestTitle noIrregularWhitespace noOctalEscape noProto noPrototypeBuiltins noReactSpecificProps
        noReactStringRefs noRedundantUseStrict noSuspiciousSemicolonInJsx noTemplateCurlyInString noTsIgnore
        noUndeclaredEnvVars noUselessEscapeInString noUselessRegexBackrefs noVueArrowFuncInWatch
        useAdjacentOverloadSignatures useBiomeIgnoreFolder useDefaultSwitchClauseLast useGoogleFontDisplay useIsArray
        useScopedStyles
      "2": >-
        noArrayIndexKey noAssignInExpressions noAsyncPromiseExecutor noBiomeFirstException noClassAssign noCommentText
        noCompareNegZero noControlCharactersInRegex noDebugger noDoubleEquals noDrizzleDeleteWithoutWhere
        noDrizzleUpdateWithoutWhere noDuplicateAtImportRules noDuplicateCase noDuplicateClassMembers
        noDuplicateCustomProperties noDuplicateElseIf noDuplicateFontNames noDuplicateJsxProps noDuplicateObjectKeys
        noDuplicateParameters noDuplicateProperties noDuplicateSelectorsKeyframeBlock noDuplicateTestHooks
        noEmptyInterface noExportsInTest noFallthroughSwitchClause noFunctionAssign noGlobalAssign noImplicitAnyLet
        noImportAssign noImportantInKeyframe noLabelVar noMisleadingCharacterClass noMisleadingInstantiator
        noMisrefactoredShorthandAssign noNonNullAssertedOptionalChain noReactNativeDeepImports noRedeclare noSelfCompare
        noShadowRestrictedNames noShorthandPropertyOverrides noSparseArray noThenProperty noUnknownAtRules
        noUnsafeDeclarationMerging noUnsafeNegation noWith useGetterReturn useIterableCallbackReturn useNamespaceKeyword
      "0.5": noDuplicateFields noQuickfixBiome
    all: >-
      noAccidentalBitwiseOperators noAlert noAmd noArgumentsCallerOrCallee noArrayDelete noArrayMethodsOnArguments
      noArrayReduce noArrayReverse noArraySortForMinMax noAstroComponentDefaultExport noAstroConflictingSetDirectives
      noAstroSetHtmlDirective noAsyncPromiseFinally noAwaitInLoops noAwaitInPromiseMethods noBarrelFile noBaseToString
      noBeforeInteractiveScriptOutsideDocument noBitwiseOperators noBooleanSortComparator noBreakInNestedLoop
      noBufferConstructor noBunModules noCanvasToImage noChainedComparison noCollectionBracketAccess noCommonJs
      noConditionalExpect noConfusingArraySplice noConsole noConsoleSpaces noConstantBinaryExpressions
      noConstantComparisons noContinue noConvexCollectInQuery noConvexDuplicateIndexes
      noConvexOldRegisteredFunctionSyntax noConvexProcessEnv noConvexQueryFilter noConvexTimeOrRandomInQueries
      noConvexTopOfHourCrons noConvexWrongRuntimeImports noDanglingUnderscore noDeclarationsBeforeEarlyExit
      noDefaultExport noDelete noDeprecatedImports noDisabledAttribute noDivRegex noDoneCallback noDoubleComparison
      noDrizzleDbObjectInsideTransaction noDuplicateDependencies noDuplicateExports noDuplicateGraphqlOperationName
      noDuplicateIfBranches noDuplicateLogicalOperands noDuplicateMapKeys noDuplicateSelectors
      noDuplicateTypeConstituents noDuplicatedSpreadProps noDynamicDelete noDynamicRequire noEagerArrayMethodsInLoops
      noEmptyBlockStatements noEmptyObjectKeys noEmptySource noEnum noEqualsToNull noErasingOperation noEvolvingTypes
      noExcessiveClassesPerFile noExcessiveCognitiveComplexity noExcessiveLinesPerFile noExcessiveLinesPerFunction
      noExcessiveNestedBlocks noExcessiveNestedCallbacks noExcessiveNestedCalls noExcessiveNestedTestSuites
      noExcessiveSelectorClasses noExcessiveSelectorComplexity noExcessiveStatementsPerFunction
      noExpectToHaveBeenCalledOnce noExportedImports noExtendNative noFloatingPromises noForEach noForIn
      noGlobalDirnameFilename noHexColors noImmediateMutation noImplicitBoolean noImplicitCoercions noImpliedEval
      noImportCycles noIncrementDecrement noInferrableTypes noInlineStyles noInvalidFetchOptions
      noInvalidFileInputAccept noInvalidPropertyInitValue noInvalidRemoveEventListener noInvalidThis noJasmineGlobals
      noJsRestrictedProperties noJsonUnsafeValues noJsxLeakedDollar noJsxLiterals noJsxPropsBind
      noLateCurrentTargetAccess noLateEventControl noLeakedRender noLoopFunc noMagicArrayFlatDepth noMagicNumbers
      noMapSpread noMeaninglessVoidOperator noMisleadingLineBreaks noMisleadingReturnType noMismatchedAccessorTypes
      noMismatchedArraySpreadFallback noMismatchedMapKey noMisplacedAssertion noMisplacedListElements
      noMissingScssInterpolation noMissingThrow noMisusedPromises noMisusedSpread noMixedReturns noMultiAssign
      noMultilineString noMutableExports noNamespace noNamespaceImport noNegatedArrayPredicate noNegatedComparison
      noNegationElse noNegationInEqualityCheck noNestedComponentDefinitions noNestedPromises noNestedSwitch
      noNestedTemplateLiterals noNestedTernary noNewArray noNewRequire noNextAsyncClientComponent noNodejsModules
      noNonScalableViewport noNoninteractiveElementInteractions noNull noNumberArgumentOutOfRange noObjectConstructor
      noObjectLiteralComparison noObsoleteAttributes noObsoleteTags noOctal noOuterScopeInIsolatedFunctions
      noParameterAssign noParameterProperties noParametersOnlyUsedInRecursion noPathConcat noPlaywrightElementHandle
      noPlaywrightEval noPlaywrightForceOption noPlaywrightNetworkidle noPlaywrightNthMethods noPlaywrightPagePause
      noPlaywrightUnsafeReferences noPlaywrightUselessAwait noPlaywrightWaitForNavigation noPlaywrightWaitForSelector
      noPlaywrightWaitForTimeout noPrivateImports noProcessEnv noProcessExit noProcessGlobal noPromiseExecutorReturn
      noPseudoElementInFunctionalPseudoClass noReExportAll noReactDirectStateMutation noReactForwardRef
      noReactNativeLiteralColors noReactObjectTypeAsDefaultProp noReactPropAssignments noRedundantDefaultExport
      noRedundantTypeConstituents noRestrictedDependencies noRestrictedElements noRestrictedGlobals noRestrictedImports
      noRestrictedTypes noReturnArrayPush noReturnAssign noReturnInFinally noReturnInTest noRootType
      noScssDeprecatedColorFunctions noScssNullComparison noSecrets noSelfImport noSelfNestedLayer noShadow
      noSharedBranchCode noShortTimeValues noShoutyConstants noSinglePromiseInPromiseMethods noSkippedTests
      noSolidDestructuredProps noSolidEarlyReturn noSubstr noSubtractionComparison noSvelteAddEventListener
      noSvelteAsyncStore noSvelteAtDebugTags noSvelteAtHtmlTags noSvelteBindValueOnCheckableInputs
      noSvelteClassDirective noSvelteExportLet noSvelteIgnoredUnsubscribe noSvelteInspect noSvelteInternal
      noSvelteLegacyConst noSvelteObjectInTextMustaches noSvelteUnnecessaryStateWrap noSvelteUselessDerivedBy
      noSyncMethods noSyncScripts noTailwindArbitraryValue noTailwindConflictingClasses noTailwindLegacyImportant
      noTailwindLegacyUtilities noTailwindRawColors noTailwindRestrictedClasses noTailwindRestyledComponents
      noTanstackQueryRestDestructuring noTanstackQueryUnstableDeps noTanstackQueryVoidQueryFn noTernary noTestGlobals
      noTestHooks noThisOutsideOfClass noTopLevelLiterals noTripleSlashReference noUnassignedVariables
      noUndeclaredClasses noUndeclaredCustomProperties noUndeclaredDependencies noUndeclaredVariables
      noUninvokedArrayCallback noUnknownAtRuleDescriptor noUnknownAttribute noUnmodifiedLoopCondition
      noUnnecessaryConditions noUnnecessaryStringTrim noUnnecessaryTemplateExpression noUnreadableForOfExpression
      noUnreadableIife noUnresolvedDefaultImport noUnresolvedImports noUnsafeIframeSandbox noUnsafeMemberAccess
      noUnsafePlusOperands noUnsafeReturn noUnsafeSqliteInterpolation noUnsafeTypeAssertion noUnsafeUnaryMinus
      noUntrustedLicenses noUnusedClasses noUnusedExpressions noUnusedInstantiation noUnusedTemplateLiteral
      noUselessAssignment noUselessAwait noUselessBind noUselessCall noUselessCatchBinding noUselessDateGetTime
      noUselessDefaultAssignment noUselessElse noUselessFallbackInSpread noUselessLengthCheck noUselessNestedTernary
      noUselessParameterPropertyAssignment noUselessQualifier noUselessReExportAll noUselessRecursion noUselessReturn
      noUselessSetConstruction noUselessSplice noUselessSpread noUselessStringConcat noUselessTypeAssertion
      noUselessTypeConversion noUselessUndefined noValueAtRule noVar noVoid noVueAsyncComputed noVueBooleanDefault
      noVueChildContent noVueComputedPropertiesInData noVueComputedPropertyCall noVueContentOutsideBlock
      noVueDefineModelDefault noVueDeprecatedConfigKeyCodes noVueDeprecatedDeleteSet noVueDeprecatedDestroyedLifecycle
      noVueDeprecatedEventsApi noVueDeprecatedFilter noVueDeprecatedFunctionalTemplate noVueDeprecatedHtmlElementIs
      noVueDeprecatedInlineTemplate noVueDeprecatedListeners noVueDeprecatedModelDefinition
      noVueDeprecatedPropsDefaultThis noVueDeprecatedRouterLinkTagProp noVueDeprecatedScopeAttribute
      noVueDeprecatedScopedSlots noVueDeprecatedSlotAttribute noVueDeprecatedSlotScope noVueDeprecatedVBindSync
      noVueDeprecatedVIs noVueDeprecatedVOnNativeModifier noVueDuplicateVElseIf noVueExcessiveProps
      noVueExportInScriptSetup noVueExposeAfterAwait noVueLifecycleAfterAwait noVueLoneTemplate noVueMixin
      noVueMultipleObjectsInClass noVueMultipleSlotArgs noVueMutatingProps noVueNegationElse noVueOptionsApi
      noVueRefObjectReactivityLoss noVueRequiredPropWithDefault noVueRestrictedCallAfterAwait
      noVueRestrictedComponentOptions noVueRestrictedVOn noVueRootVIf noVueSetupPropsReactivityLoss
      noVueShadowNativeEvents noVueSideEffectsInComputed noVueTemplateKey noVueTemplateShadow noVueTextareaMustache
      noVueThisInBeforeRouteEnter noVueThisInTemplate noVueUndeclaredDirectives noVueUndeclaredEmits
      noVueUndeclaredProperties noVueUndeclaredSlots noVueUnusedEmitDeclarations noVueUnusedRefs
      noVueUselessTemplateAttributes noVueUselessVBind noVueVForTemplateKeyOnChild noVueVHtml noVueVText
      noVueVTextVHtmlOnComponent noVueWatchAfterAwait noXorAsExponentiation noYamlBooleanKeys noYamlEmptyMapKeys
      noYamlEmptyMapValues noYamlEmptySequenceEntries noYodaExpression noZeroFractions noZeroLengthUnit useAccessorPairs
      useArrayFind useArraySome useArraySortCompare useAsConstAssertion useAstroClientOnlyDirectiveValue
      useAsyncPromiseFunction useAtIndex useAtomicUpdates useAwait useAwaitInsteadOfThen useAwaitThenable useBaseline
      useBetterDomTraversing useBigintLiterals useBiomeKindSets useBiomeTopLevelTypes useBlockStatementOverIife
      useBlockStatements useCalledWith useCapitalizedConstructors useCatchErrorName useCollapsedElseIf useCollapsedIf
      useComponentExportOnlyModules useConsistentArrayType useConsistentArrowReturn useConsistentBlockLang
      useConsistentBooleanName useConsistentBooleanProps useConsistentBuiltinInstantiation useConsistentCurlyBraces
      useConsistentDefaultExportStyle useConsistentEnumValueType useConsistentExistenceIndexCheck
      useConsistentFontWeightNotation useConsistentFunctionStyle useConsistentGenericConstructors
      useConsistentGraphqlDescriptions useConsistentHeadingLevel useConsistentIndexedObjectStyle
      useConsistentJsonFileRead useConsistentLightnessNotation useConsistentMemberAccessibility
      useConsistentMethodSignatures useConsistentObjectDefinitions useConsistentObjectKeys useConsistentTestIt
      useConsistentTupleLabels useConsistentTypeDefinitions useConsistentUnicodeBom useControlLabel
      useConvexAccessControl useConvexArgsValidator useConvexExplicitTableIds useCustomErrorDefinition
      useDefaultParameterLast useDefaultSwitchClause useDeprecatedDate useDescribeFunctionTitle useDestructuring
      useDisposables useDomQuerySelector useEarlyContinue useElseIf useEnumInitializers useErrorCause useErrorMessage
      useExhaustiveSwitchCases useExpect useExpectEqualityMatcher useExpectToContain useExpectToHaveBeenCalled
      useExpectToHaveBeenCalledTimes useExpectToHaveLength useExpectToStrictEqual useExplicitLengthCheck
      useExplicitReturnType useExplicitType useExportsLast useFencedCodeLanguage useFilenamingConvention
      useFlatMathMinMax useForOf useFormMethod useFragmentSyntax useGithubActionsWorkflowJobName
      useGithubActionsWorkflowName useGithubActionsWorkflowStepName useGlobalRegexInMatchAll useGlobalRegexInReplaceAll
      useGlobalThis useGraphqlNamingConvention useGroupedAccessorPairs useGuardForIn useIframeSandbox
      useImportExtensions useImportsFirst useIncludes useInputName useIteratorZip useJsonImportAttributes
      useLayeredStyles useLogicalProperties useLoneExecutableDefinition useLowercaseTestTitle useMatchingFunctionName
      useMathAbs useMathTrunc useMaxParams useModernMathApis useNamedCaptureGroup useNamedFunction useNamedLayer
      useNamingConvention useNegativeIndex useNextScriptForGoogleAnalytics useNodeAssertStrict useNullishCoalescing
      useNumberNamespace useNumberToFixedDigitsArgument useNumericSeparators useObjectFromEntries useObjectSpread
      usePackageJsonCpu usePackageJsonEngines usePackageJsonValidCpu usePackageJsonValidEngines
      usePackageJsonValidLicense usePackageJsonValidOs usePlaywrightWebFirstAssertions usePromiseParamNames
      usePromiseRejectErrors useReactCompiler useReactFunctionComponentDefinition useReactFunctionComponents
      useReactNamingConvention useReactNativeValidPlatformColors useReadonlyClassProperties useReduceTypeParameter
      useRegexIgnoreCase useRegexpExec useRegexpTest useRequiredScripts useSelfClosingElements useSetHas useSetMethods
      useSetSize useShorthandAssign useSimplifiedBooleanReturn useSimplifiedLogicExpression useSingleJsDocAsterisk
      useSingleTopLevelHeading useSingleVarDeclarator useSolidForComponent useSpreadOverApply useSpyOn
      useStaticResponseMethods useStrictBooleanExpressions useStrictMode useStringStartsEndsWith
      useSvelteEventDispatcherTypes useSvelteKitResolve useSvelteKitRuneImports useSvelteReactiveClasses
      useSvelteRequireEachKey useSvelteShorthandDirective useSvelteStoreInitialValue useSvgViewBox useSymbolDescription
      useTailwindShorthandClasses useTailwindSortedClasses useTailwindStaticClassStrings useTailwindVariablesShorthand
      useTanstackQueryExhaustiveDependencies useTanstackQueryInfiniteQueryPropertyOrder
      useTanstackQueryMutationPropertyOrder useTanstackQueryQueryOptions useTanstackQueryStableQueryClient
      useTestHooksInOrder useTestHooksOnTop useThisInClassMethods useThrowNewError useThrowOnlyError useTopLevelDescribe
      useTopLevelHeading useTopLevelRegex useTopLevelRequire useTrimStartEnd useUnaryMinus useUnicodeRegex
      useUnifiedTypeSignatures useUniqueElementIds useValidCharacterComparison useValidNamespaceImports
      useValidTestTitle useVarsOnTop useVueBaseImport useVueBlockOrder useVueBooleanPropTypeFirst useVueComponentIs
      useVueComputedPropertyReturn useVueConsistentBooleanPropStyle useVueConsistentDefineEmitsDeclaration
      useVueConsistentDefinePropsDeclaration useVueConsistentEventHyphenation useVueConsistentPropNameCasing
      useVueConsistentVForDelimiter useVueConsistentVOnHandlerStyle useVueConsistentVSlotStyle useVueDefaultExport
      useVueDefaultProp useVueDefineMacrosOrder useVueDefineOptions useVueDefinePropsDestructuring useVueEmitValidator
      useVueEmitsValidatorReturn useVueExpose useVueMacroVariableName useVueMatchingComponentFileName
      useVueOneComponentPerFile useVuePropTypeConstructor useVueRegisteredComponentNameCasing useVueRenderReturn
      useVueSeparateStaticClass useVueSingleEventPayload useVueSlotNameCasing useVueSlotsAsFunctions useVueTemplateRef
      useVueToggleInsideTransition useVueTypedObjectProps useVueTypedProps useVueTypedRef useVueVModel useVueVOnExact
      useVueValidAttributeName useVueValidDefaultProp useVueValidDefineEmits useVueValidDefineOptions
      useVueValidDefineProps useVueValidNextTick useVueValidVIs useVueValidVMemo useVueValidVModel useVueValidVShow
      useVueValidVSlot useVueVapor useWhile useWhileLoopCondition
biome-1:
  from: "@biomejs/biome 1.9.4"
  groups:
    recommended: a11y complexity correctness performance security style suspicious
    a11y:
      "2": >-
        noAccessKey noAriaHiddenOnFocusable noAriaUnsupportedElements noAutofocus noBlankTarget noDistractingElements
        noHeaderScope noInteractiveElementToNoninteractiveRole noLabelWithoutControl
        noNoninteractiveElementToInteractiveRole noNoninteractiveTabindex noPositiveTabindex noRedundantAlt
        noRedundantRoles noSvgWithoutTitle useAltText useAnchorContent useAriaActivedescendantWithTabindex
        useAriaPropsForRole useButtonType useFocusableInteractive useGenericFontNames useHeadingContent useHtmlLang
        useIframeTitle useKeyWithClickEvents useKeyWithMouseEvents useMediaCaption useSemanticElements useValidAnchor
        useValidAriaProps useValidAriaRole useValidAriaValues useValidLang
    complexity:
      "2": >-
        noBannedTypes noEmptyTypeParameters noExcessiveNestedTestSuites noExtraBooleanCast noForEach
        noMultipleSpacesInRegularExpressionLiterals noStaticOnlyClass noThisInStatic noUselessCatch noUselessConstructor
        noUselessEmptyExport noUselessFragments noUselessLabel noUselessLoneBlockStatements noUselessRename
        noUselessSwitchCase noUselessTernary noUselessThisAlias noUselessTypeConstraint noWith useArrowFunction
        useFlatMap useLiteralKeys useOptionalChain useRegexLiterals useSimpleNumberKeys
    correctness:
      "2": >-
        noChildrenProp noConstAssign noConstantCondition noConstructorReturn noEmptyCharacterClassInRegex noEmptyPattern
        noFlatMapIdentity noGlobalObjectCalls noInnerDeclarations noInvalidBuiltinInstantiation
        noInvalidConstructorSuper noInvalidDirectionInLinearGradient noInvalidGridAreas noInvalidPositionAtImportRule
        noInvalidUseBeforeDeclaration noNonoctalDecimalEscape noPrecisionLoss noRenderReturnValue noSelfAssign
        noSetterReturn noStringCaseMismatch noSwitchDeclarations noUnknownFunction noUnknownMediaFeatureName
        noUnknownProperty noUnknownUnit noUnmatchableAnbSelector noUnnecessaryContinue noUnreachable noUnreachableSuper
        noUnsafeFinally noUnsafeOptionalChaining noUnusedLabels noVoidElementsWithChildren noVoidTypeReturn
        useExhaustiveDependencies useIsNan useJsxKeyInIterable useValidForDirection useYield
    performance:
      "2": noAccumulatingSpread noDelete
    security:
      "2": noDangerouslySetInnerHtml noDangerouslySetInnerHtmlWithChildren noGlobalEval
    style:
      "2": >-
        noArguments noCommaOperator noInferrableTypes noNonNullAssertion noParameterAssign noUnusedTemplateLiteral
        noUselessElse noVar useAsConstAssertion useConst useDefaultParameterLast useEnumInitializers
        useExponentiationOperator useExportType useImportType useLiteralEnumMembers useNodejsImportProtocol
        useNumberNamespace useNumericLiterals useSelfClosingElements useShorthandFunctionType useSingleVarDeclarator
        useTemplate useWhile
    suspicious:
      "2": >-
        noApproximativeNumericConstant noArrayIndexKey noAssignInExpressions noAsyncPromiseExecutor noCatchAssign
        noClassAssign noCommentText noCompareNegZero noConfusingLabels noConfusingVoidType noConstEnum
        noControlCharactersInRegex noDebugger noDoubleEquals noDuplicateAtImportRules noDuplicateCase
        noDuplicateClassMembers noDuplicateFontNames noDuplicateJsxProps noDuplicateObjectKeys noDuplicateParameters
        noDuplicateSelectorsKeyframeBlock noDuplicateTestHooks noEmptyBlock noEmptyInterface noExplicitAny
        noExportsInTest noExtraNonNullAssertion noFallthroughSwitchClause noFocusedTests noFunctionAssign noGlobalAssign
        noGlobalIsFinite noGlobalIsNan noImplicitAnyLet noImportAssign noImportantInKeyframe noLabelVar
        noMisleadingCharacterClass noMisleadingInstantiator noMisrefactoredShorthandAssign noPrototypeBuiltins
        noRedeclare noRedundantUseStrict noSelfCompare noShadowRestrictedNames noShorthandPropertyOverrides
        noSparseArray noSuspiciousSemicolonInJsx noThenProperty noUnsafeDeclarationMerging noUnsafeNegation
        useDefaultSwitchClauseLast useGetterReturn useIsArray useNamespaceKeyword useValidTypeof
    all: >-
      noBarrelFile noCommonJs noConsole noConsoleLog noConstantMathMinMaxClamp noDefaultExport noDescendingSpecificity
      noDocumentCookie noDocumentImportInPage noDoneCallback noDuplicateCustomProperties noDuplicateElseIf
      noDuplicateProperties noDuplicatedFields noDynamicNamespaceImportAccess noEmptyBlockStatements noEnum
      noEvolvingTypes noExcessiveCognitiveComplexity noExportedImports noHeadElement noHeadImportInDocument noImgElement
      noImplicitBoolean noInvalidNewBuiltin noIrregularWhitespace noMisplacedAssertion noMissingVarFunction noNamespace
      noNamespaceImport noNegationElse noNestedTernary noNewSymbol noNodejsModules noOctalEscape noParameterProperties
      noProcessEnv noReExportAll noReactSpecificProps noRestrictedGlobals noRestrictedImports noRestrictedTypes
      noSecrets noShoutyConstants noSkippedTests noStaticElementInteractions noSubstr noTemplateCurlyInString
      noUndeclaredDependencies noUndeclaredVariables noUnknownPseudoClass noUnknownPseudoElement noUnknownTypeSelector
      noUnusedFunctionParameters noUnusedImports noUnusedPrivateClassMembers noUnusedVariables noUselessEscapeInRegex
      noUselessStringConcat noUselessStringRaw noUselessUndefinedInitialization noValueAtRule noVoid noYodaExpression
      useAdjacentOverloadSignatures useAriaPropsSupportedByRole useArrayLiterals useAtIndex useAwait useBlockStatements
      useCollapsedElseIf useCollapsedIf useComponentExportOnlyModules useConsistentArrayType
      useConsistentBuiltinInstantiation useConsistentCurlyBraces useConsistentMemberAccessibility useDateNow
      useDefaultSwitchClause useDeprecatedReason useErrorMessage useExplicitLengthCheck useExplicitType
      useFilenamingConvention useForOf useFragmentSyntax useGoogleFontDisplay useGuardForIn useHookAtTopLevel
      useImportExtensions useImportRestrictions useNamingConvention useNodeAssertStrict useNumberToFixedDigitsArgument
      useShorthandArrayType useShorthandAssign useSimplifiedLogicExpression useSingleCaseStatement useSortedClasses
      useStrictMode useThrowNewError useThrowOnlyError useTopLevelRegex useTrimStartEnd useValidAutocomplete
oxlint:
  from: oxlint 1.100.0
  groups:
    correctness: >-
      alt-text anchor-has-content anchor-is-valid aria-activedescendant-has-tabindex aria-props aria-proptypes aria-role
      aria-unsupported-elements autocomplete-valid await-thenable bad-array-method-on-arguments bad-char-at-comparison
      bad-comparison-sequence bad-match-all-arg bad-min-max-func bad-object-literal-comparison bad-replace-all-arg
      check-property-names check-tag-names click-events-have-key-events const-comparisons constructor-super
      control-has-associated-label default double-comparisons erasing-op error-boundaries exhaustive-deps expect-expect
      for-direction forward-ref-uses-ref getter-return globals google-font-display google-font-preconnect
      heading-has-content hoisted-apis-on-top html-has-lang iframe-has-title img-redundant-alt immutability
      implements-on-classes incompatible-library inline-script-id interactive-supports-focus jsx-key
      jsx-no-duplicate-props jsx-no-undef jsx-props-no-spread-multi label-has-associated-control lang media-has-caption
      missing-throw mouse-events-have-key-events namespace next-script-for-ga no-access-key no-aria-hidden-on-focusable
      no-array-delete no-arrow-functions-in-watch no-assign-module-variable no-async-client-component
      no-async-in-computed-properties no-async-promise-executor no-autofocus no-await-in-promise-methods
      no-base-to-string no-before-interactive-script-outside-document no-callback-in-promise no-caller no-children-prop
      no-class-assign no-compare-neg-zero no-computed-properties-in-data no-cond-assign no-conditional-expect
      no-conditional-tests no-const-assign no-constant-binary-expression no-constant-condition no-control-regex
      no-css-tags no-danger-with-children no-debugger no-defaults no-delete-var no-deprecated-data-object-declaration
      no-deprecated-delete-set no-deprecated-destroyed-lifecycle no-deprecated-events-api no-deprecated-model-definition
      no-deprecated-props-default-this no-deprecated-vue-config-keycodes no-did-mount-set-state no-did-update-set-state
      no-direct-mutation-state no-disabled-tests no-distracting-elements no-document-import-in-page
      no-dupe-class-members no-dupe-else-if no-dupe-keys no-duplicate-case no-duplicate-enum-values no-duplicate-head
      no-duplicate-type-constituents no-empty-character-class no-empty-file no-empty-pattern no-empty-static-block
      no-eval no-ex-assign no-export no-export-in-script-setup no-expose-after-await no-extra-boolean-cast
      no-extra-non-null-assertion no-find-dom-node no-floating-promises no-focused-tests no-for-in-array no-func-assign
      no-global-assign no-head-element no-head-import-in-document no-html-link-for-pages no-img-element no-implied-eval
      no-import-assign no-interactive-element-to-noninteractive-role no-invalid-fetch-options no-invalid-regexp
      no-invalid-remove-event-listener no-irregular-whitespace no-is-mounted no-iterator no-lifecycle-after-await
      no-loss-of-precision no-meaningless-void-operator no-misleading-character-class no-misused-new no-misused-spread
      no-new-array no-new-native-nonconstructor no-new-statics no-non-null-asserted-optional-chain
      no-noninteractive-element-interactions no-noninteractive-element-to-interactive-role no-noninteractive-tabindex
      no-nonoctal-decimal-escape no-obj-calls no-page-custom-font no-redundant-roles no-redundant-type-constituents
      no-render-return-value no-reserved-component-names no-reserved-keys no-reserved-props no-script-component-in-head
      no-self-assign no-setter-return no-shadow-restricted-names no-shared-component-data
      no-side-effects-in-computed-properties no-single-promise-in-promise-methods no-sparse-arrays no-standalone-expect
      no-static-element-interactions no-string-refs no-styled-jsx-in-document no-sync-scripts no-thenable no-this-alias
      no-this-before-super no-this-in-before-route-enter no-this-in-sfc no-title-in-document-head no-typos
      no-unassigned-vars no-unnecessary-await no-unnecessary-parameter-property-assignment no-unreachable no-unsafe
      no-unsafe-declaration-merging no-unsafe-finally no-unsafe-negation no-unsafe-optional-chaining
      no-unsafe-unary-minus no-unused-expressions no-unused-labels no-unused-private-class-members no-unused-vars
      no-unwanted-polyfillio no-useless-backreference no-useless-catch no-useless-default-assignment
      no-useless-empty-export no-useless-escape no-useless-fallback-in-spread no-useless-length-check no-useless-rename
      no-useless-spread no-watch-after-await no-will-update-set-state no-with no-wrapper-object-types
      number-arg-out-of-range only-used-in-recursion prefer-as-const prefer-import-from-vue prefer-namespace-keyword
      prefer-set-size prefer-snapshot-hint prefer-string-starts-ends-with prefer-tag-over-role
      preserve-manual-memoization purity refs require-array-sort-compare require-awaited-expect-poll
      require-local-test-context-for-concurrent-snapshots require-mock-type-parameters require-prop-type-constructor
      require-property require-property-description require-property-name require-property-type require-render-return
      require-slots-as-functions require-to-throw-message require-yield require-yields restrict-template-expressions
      return-in-computed-property return-in-emits-validator role-has-required-aria-props role-supports-aria-props scope
      set-state-in-effect set-state-in-render static-components tabindex-no-positive triple-slash-reference
      unbound-method uninvoked-array-callback use-isnan use-memo valid-define-emits valid-define-options
      valid-define-props valid-describe-callback valid-expect valid-expect-in-promise valid-next-tick valid-params
      valid-title valid-typeof void-dom-elements-no-children void-use-memo warn-todo
    nursery: >-
      export named no-restricted-exports no-return-in-finally no-undef no-unnecessary-condition no-unreachable-loop
      no-useless-assignment no-useless-iterator-to-array prefer-optional-chain require-render-return
    pedantic: >-
      accessor-pairs array-callback-return ban-ts-comment ban-types branches-sharing-code
      checked-requires-onchange-or-readonly consistent-assert consistent-empty-array-spread display-name eqeqeq
      escape-case explicit-length-check jsx-no-target-blank jsx-no-useless-fragment max-classes-per-file
      max-dependencies max-depth max-lines max-lines-per-function max-nested-callbacks new-for-builtins
      no-array-callback-reference no-array-constructor no-case-declarations no-conditional-in-test
      no-confusing-void-expression no-constructor-return no-deprecated no-else-return no-fallthrough no-hex-escape
      no-immediate-mutation no-inline-comments no-inner-declarations no-instanceof-array no-lonely-if no-loop-func
      no-misused-promises no-mixed-enums no-negated-condition no-negation-in-equality-check no-new-buffer
      no-new-wrappers no-object-as-default-parameter no-object-constructor no-promise-executor-return
      no-prototype-builtins no-redeclare no-self-compare no-static-only-class no-this-assignment no-throw-literal
      no-typeof-undefined no-unescaped-entities no-unnecessary-array-flat-depth no-unnecessary-array-splice-count
      no-unnecessary-slice-end no-unreadable-iife no-unsafe-argument no-unsafe-assignment no-unsafe-call
      no-unsafe-function-type no-unsafe-member-access no-unsafe-return no-useless-promise-resolve-reject
      no-useless-return no-useless-switch-case no-useless-undefined no-warning-comments only-throw-error
      prefer-array-flat prefer-array-some prefer-at prefer-blob-reading-methods prefer-code-point prefer-date-now
      prefer-dom-node-append prefer-dom-node-dataset prefer-dom-node-remove prefer-enum-initializers prefer-event-target
      prefer-import-meta-properties prefer-includes prefer-math-min-max prefer-math-trunc
      prefer-native-coercion-functions prefer-nullish-coalescing prefer-number-coercion prefer-promise-reject-errors
      prefer-prototype-methods prefer-query-selector prefer-readonly-parameter-types prefer-regexp-test
      prefer-single-call prefer-string-replace-all prefer-string-slice prefer-top-level-await prefer-ts-expect-error
      prefer-type-error radix related-getter-setter-pairs require-await require-number-to-fixed-digits-argument
      require-param require-param-description require-param-name require-param-type require-returns
      require-returns-description require-returns-type require-throws-type require-unicode-regexp require-yields-type
      restrict-plus-operands return-await rules-of-hooks sort-vars strict-boolean-expressions strict-void-return
      switch-exhaustiveness-check symbol-description
    perf: >-
      jsx-no-constructed-context-values jsx-no-jsx-as-prop jsx-no-new-array-as-prop jsx-no-new-function-as-prop
      jsx-no-new-object-as-prop no-accumulating-spread no-array-index-key no-await-in-loop no-deriving-state-in-effects
      no-map-spread no-object-type-as-default-prop no-useless-call prefer-array-find prefer-array-flat-map
      prefer-set-has
    restriction: >-
      anchor-ambiguous-text bad-bitwise-operator button-has-type catch-or-return check-access class-methods-use-this
      complexity default-case empty-tags explicit-function-return-type explicit-member-accessibility
      explicit-module-boundary-types extensions forbid-component-props forbid-dom-props forbid-elements
      handle-callback-err import-style invariant jsx-filename-extension jsx-no-literals max-props
      no-abusive-eslint-disable no-alert no-amd no-anonymous-default-export no-array-for-each no-array-reduce
      no-async-await no-barrel-file no-bitwise no-clone-element no-commonjs no-console no-const-enum no-cycle no-danger
      no-default-export no-div-regex no-document-cookie no-dynamic-delete no-dynamic-require no-empty no-empty-function
      no-empty-object-type no-eq-null no-explicit-any no-implicit-globals no-import-compiler-macros
      no-import-type-side-effects no-invalid-void-type no-length-as-slice-end no-magic-array-flat-depth no-multi-comp
      no-multiple-slot-args no-namespace no-new-require no-non-null-assertion no-optional-chaining no-param-reassign
      no-path-concat no-plusplus no-process-env no-process-exit no-proto no-react-children no-regex-spaces
      no-relative-parent-imports no-require-imports no-rest-spread-properties no-restricted-globals
      no-restricted-imports no-restricted-properties no-restricted-types no-sequences no-top-level-await no-undefined
      no-unknown-property no-use-before-define no-var no-var-requires no-void no-webpack-loader-syntax
      non-nullable-type-assertion-style only-export-components prefer-function-component prefer-literal-enum-member
      prefer-modern-math-apis prefer-module prefer-node-protocol prefer-number-properties promise-function-async
      require-test-timeout rule-suppression spec-only syntax todo unambiguous unicode-bom unsupported-syntax
      use-unknown-in-catch-callback-variable
    style: >-
      adjacent-overload-signatures array-type arrow-body-style avoid-new ban-tslint-comment callback-return
      capitalized-comments catch-error-name class-literal-property-style component-definition-name-casing
      consistent-date-clone consistent-each-for consistent-existence-index-check consistent-generic-constructors
      consistent-indexed-object-style consistent-template-literal-escape consistent-test-filename consistent-test-it
      consistent-type-assertions consistent-type-definitions consistent-type-exports consistent-type-imports
      consistent-type-specifier-style consistent-vitest-vi curly custom-error-definition default-case-last
      default-param-last define-emits-declaration define-props-declaration define-props-destructuring dot-notation
      empty-brace-spaces error-message explicit-timer-delay exports-last exports-style filename-case first
      func-name-matching func-names func-style function-component-definition global-require group-exports
      grouped-accessor-pairs guard-for-in hook-use-state id-denylist id-length id-match init-declarations
      jsx-boolean-value jsx-curly-brace-presence jsx-fragments jsx-handler-names jsx-max-depth jsx-pascal-case
      jsx-props-no-spreading logical-assignment-operators max-expects max-nested-calls max-nested-describe max-params
      max-statements method-signature-style new-cap newline-after-import next-tick-style no-alias-methods
      no-anonymous-default-export no-array-method-this-argument no-await-expression-member no-bad-blocks no-blank-blocks
      no-confusing-set-timeout no-console-spaces no-continue no-deprecated-functions no-done-callback no-duplicate-hooks
      no-duplicate-imports no-duplicates no-empty-interface no-extra-label no-hooks no-identical-title
      no-implicit-coercion no-import-node-test no-importing-vitest-globals no-inferrable-types
      no-interpolation-in-snapshots no-jasmine-globals no-label-var no-labels no-large-snapshots no-lone-blocks
      no-magic-numbers no-mixed-requires no-mocks-import no-multi-assign no-multi-str no-mutable-exports
      no-named-default no-named-export no-namespace no-nested-ternary no-nesting no-new-func no-nodejs-modules no-null
      no-redundant-should-component-update no-restricted-jest-methods no-restricted-matchers no-restricted-vi-methods
      no-return-assign no-return-wrap no-script-url no-set-state no-sync no-template-curly-in-string no-ternary
      no-test-prefixes no-test-return-statement no-unnecessary-qualifier no-unneeded-async-expect-function
      no-unreadable-array-destructuring no-untyped-mock-factory no-useless-collection-argument no-useless-computed-key
      no-zero-fractions number-literal-case numeric-separators-style object-shorthand one-var operator-assignment
      padding-around-after-all-blocks padding-around-after-each-blocks padding-around-all
      padding-around-before-all-blocks padding-around-before-each-blocks padding-around-describe-blocks
      padding-around-expect-groups padding-around-test-blocks param-names parameter-properties prefer-array-index-of
      prefer-arrow-callback prefer-await-to-callbacks prefer-await-to-then prefer-bigint-literals
      prefer-called-exactly-once-with prefer-called-once prefer-called-times prefer-called-with prefer-catch
      prefer-class-fields prefer-classlist-toggle prefer-comparison-matcher prefer-const prefer-default-export
      prefer-default-parameters prefer-describe-function-title prefer-destructuring prefer-dom-node-text-content
      prefer-each prefer-ending-with-an-expect prefer-equality-matcher prefer-es6-class prefer-expect-assertions
      prefer-expect-resolves prefer-expect-type-of prefer-exponentiation-operator prefer-export-from prefer-find
      prefer-for-of prefer-function-type prefer-global-this prefer-hooks-in-order prefer-hooks-on-top
      prefer-import-in-mock prefer-importing-jest-globals prefer-importing-vitest-globals prefer-includes
      prefer-jest-mocked prefer-keyboard-event-key prefer-logical-operator-over-ternary prefer-lowercase-title
      prefer-mock-promise-shorthand prefer-mock-return-shorthand prefer-modern-dom-apis prefer-named-capture-group
      prefer-negative-index prefer-numeric-literals prefer-object-from-entries prefer-object-has-own
      prefer-object-spread prefer-optional-catch-binding prefer-readonly prefer-reduce-type-parameter
      prefer-reflect-apply prefer-regex-literals prefer-regexp-exec prefer-response-static-json prefer-rest-params
      prefer-return-this-type prefer-spread prefer-spy-on prefer-strict-boolean-matchers prefer-strict-equal
      prefer-string-raw prefer-string-starts-ends-with prefer-string-trim-start-end prefer-structured-clone
      prefer-template prefer-ternary prefer-to-be prefer-to-be-falsy prefer-to-be-object prefer-to-be-truthy
      prefer-to-contain prefer-to-have-been-called prefer-to-have-been-called-times prefer-to-have-length prefer-todo
      prop-name-casing relative-url-style require-array-join-separator require-asterisk-prefix require-default-prop
      require-direct-export require-hook require-hyphen-before-param-description require-module-attributes
      require-prop-types require-template-description require-throws-description require-top-level-describe
      require-typed-ref require-yields-description self-closing-comp sort-imports sort-keys state-in-constructor
      switch-case-braces switch-case-break-position text-encoding-identifier-case throw-new-error unified-signatures
      vars-on-top yoda
    suspicious: >-
      always-return approx-constant block-scoped-var capitalized-calls consistent-function-scoping consistent-return
      exhaustive-effect-dependencies hooks iframe-missing-sandbox jsx-no-comment-textnodes jsx-no-script-url
      memo-dependencies misrefactored-assign-op no-absolute-path no-accessor-recursion no-array-fill-with-reference-type
      no-array-reverse no-array-sort no-async-endpoint-handlers no-commented-out-tests no-confusing-array-with
      no-confusing-non-null-assertion no-empty-named-blocks no-exports-assign no-extend-native no-extra-bind
      no-extraneous-class no-generated-empty-object-type no-implied-eval no-instanceof-builtins no-multiple-resolved
      no-named-as-default no-named-as-default-member no-namespace no-new no-non-null-asserted-nullish-coalescing
      no-promise-in-callback no-required-prop-with-default no-self-import no-shadow no-this-in-exported-function
      no-unassigned-import no-underscore-dangle no-unexpected-multiline no-unmodified-loop-condition
      no-unnecessary-boolean-literal-compare no-unnecessary-template-expression no-unnecessary-type-arguments
      no-unnecessary-type-assertion no-unnecessary-type-constraint no-unnecessary-type-conversion
      no-unnecessary-type-parameters no-unneeded-ternary no-unsafe-class-instance-assignment no-unsafe-enum-assignment
      no-unsafe-enum-comparison no-unsafe-type-assertion no-unstable-nested-components no-useless-concat
      no-useless-constructor no-useless-error-capture-stack-trace prefer-add-event-listener preserve-caught-error
      react-in-jsx-scope require-default-export require-module-specifiers require-post-message-target-origin
      style-prop-object
stylelint:
  from: stylelint-config-recommended 18.0.0, stylelint-config-standard 40.0.0
  groups:
    preset:stylelint-config-recommended: >-
      annotation-no-unknown at-rule-descriptor-no-unknown at-rule-descriptor-value-no-unknown at-rule-no-deprecated
      at-rule-no-unknown at-rule-prelude-no-invalid block-no-empty comment-no-empty
      custom-property-no-missing-var-function declaration-block-no-duplicate-custom-properties
      declaration-block-no-duplicate-properties declaration-block-no-shorthand-property-overrides
      declaration-property-value-keyword-no-deprecated declaration-property-value-no-unknown
      font-family-no-duplicate-names font-family-no-missing-generic-family-keyword function-calc-no-unspaced-operator
      keyframe-block-no-duplicate-selectors keyframe-declaration-no-important media-feature-name-no-unknown
      media-feature-name-value-no-unknown media-query-no-invalid media-type-no-deprecated named-grid-areas-no-invalid
      nesting-selector-no-missing-scoping-root no-descending-specificity no-duplicate-at-import-rules
      no-duplicate-selectors no-empty-source no-invalid-double-slash-comments no-invalid-position-at-import-rule
      no-invalid-position-declaration no-irregular-whitespace property-no-deprecated property-no-unknown
      selector-anb-no-unmatchable selector-pseudo-class-no-unknown selector-pseudo-element-no-unknown
      selector-type-no-unknown string-no-newline syntax-string-no-invalid
    preset:stylelint-config-standard: >-
      alpha-value-notation at-rule-empty-line-before at-rule-no-vendor-prefix block-no-redundant-nested-style-rules
      color-function-alias-notation color-function-notation color-hex-length comment-empty-line-before
      comment-whitespace-inside container-name-pattern custom-media-pattern custom-property-empty-line-before
      custom-property-pattern declaration-block-no-redundant-longhand-properties
      declaration-block-single-line-max-declarations declaration-empty-line-before font-family-name-quotes
      function-name-case function-url-quotes hue-degree-notation import-notation keyframe-selector-notation
      keyframes-name-pattern layer-name-pattern length-zero-no-unit lightness-notation
      media-feature-name-no-vendor-prefix media-feature-range-notation number-max-precision
      preset:stylelint-config-recommended property-no-vendor-prefix rule-empty-line-before selector-attribute-quotes
      selector-class-pattern selector-id-pattern selector-no-vendor-prefix selector-not-notation
      selector-pseudo-element-colon-notation selector-type-case shorthand-property-no-redundant-values
      value-keyword-case value-no-vendor-prefix
typescript:
  from: typescript 5.9.3
  harmless: >-
    compilerOptions.{all,allowArbitraryExtensions,allowImportingTsExtensions,allowJs,allowSyntheticDefaultImports,allowUmdGlobalAccess,assumeChangesOnlyAffectDirectDependencies,baseUrl,charset,checkJs,composite,customConditions,declaration,declarationDir,declarationMap,diagnostics,disableReferencedProjectLoad,disableSizeLimit,disableSolutionSearching,disableSourceOfProjectReferenceRedirect,downlevelIteration,emitBOM,emitDeclarationOnly,emitDecoratorMetadata,erasableSyntaxOnly,esModuleInterop,experimentalDecorators,explainFiles,extendedDiagnostics,forceConsistentCasingInFileNames,generateCpuProfile,generateTrace,help,ignoreDeprecations,importHelpers,importsNotUsedAsValues,incremental,init,inlineSourceMap,inlineSources,isolatedDeclarations,isolatedModules,jsx,jsxFactory,jsxFragmentFactory,jsxImportSource,keyofStringsOnly,lib,libReplacement,listEmittedFiles,listFiles,listFilesOnly,locale,mapRoot,maxNodeModuleJsDepth,module,moduleDetection,moduleResolution,moduleSuffixes,newLine,noCheck,noEmit,noEmitHelpers,noEmitOnError,noErrorTruncation,noImplicitUseStrict,noLib,noResolve,noStrictGenericChecks,noUncheckedSideEffectImports,out,outDir,outFile,paths,plugins,preserveConstEnums,preserveSymlinks,preserveValueImports,preserveWatchOutput,pretty,project,reactNamespace,removeComments,resolveJsonModule,resolvePackageJsonExports,resolvePackageJsonImports,rewriteRelativeImportExtensions,rootDir,rootDirs,showConfig,skipDefaultLibCheck,skipLibCheck,sourceMap,sourceRoot,stripInternal,suppressExcessPropertyErrors,suppressImplicitAnyIndexErrors,target,traceResolution,tsBuildInfoFile,typeRoots,types,useDefineForClassFields,verbatimModuleSyntax,version,watch}
ruff:
  from: ruff 0.16.9
  codes: >-
    A001 A002 A003 A004 A005 A006 AIR001 AIR002 AIR301 AIR302 AIR303 AIR311 AIR312 ANN001 ANN002 ANN003 ANN201 ANN202
    ANN204 ANN205 ANN206 ANN401 ARG001 ARG002 ARG003 ARG004 ARG005 ASYNC100 ASYNC105 ASYNC109 ASYNC110 ASYNC115 ASYNC116
    ASYNC210 ASYNC212 ASYNC220 ASYNC221 ASYNC222 ASYNC230 ASYNC240 ASYNC250 ASYNC251 B002 B003 B004 B005 B006 B007 B008
    B009 B010 B011 B012 B013 B014 B015 B016 B017 B018 B019 B020 B021 B022 B023 B024 B025 B026 B027 B028 B029 B030 B031
    B032 B033 B034 B035 B039 B904 B905 B911 B912 BLE001 C400 C401 C402 C403 C404 C405 C406 C408 C409 C410 C411 C413 C414
    C415 C416 C417 C418 C419 C420 C901 COM812 COM818 COM819 CPY001 D100 D101 D102 D103 D104 D105 D106 D107 D200 D201
    D202 D203 D204 D205 D206 D207 D208 D209 D210 D211 D212 D213 D214 D215 D300 D301 D400 D401 D402 D403 D404 D405 D406
    D407 D408 D409 D410 D411 D412 D413 D414 D415 D416 D417 D418 D419 DJ001 DJ003 DJ006 DJ007 DJ008 DJ012 DJ013 DTZ001
    DTZ002 DTZ003 DTZ004 DTZ005 DTZ006 DTZ007 DTZ011 DTZ012 DTZ901 E101 E401 E402 E501 E701 E702 E703 E711 E712 E713
    E714 E721 E722 E731 E741 E742 E743 E902 EM101 EM102 EM103 ERA001 EXE001 EXE002 EXE003 EXE004 EXE005 F401 F402 F403
    F404 F405 F406 F407 F501 F502 F503 F504 F505 F506 F507 F508 F509 F521 F522 F523 F524 F525 F541 F601 F602 F621 F622
    F631 F632 F633 F634 F701 F702 F704 F706 F707 F722 F811 F821 F822 F823 F841 F842 F901 FA100 FA102 FAST001 FAST002
    FAST003 FBT001 FBT002 FBT003 FIX001 FIX002 FIX003 FIX004 FLY002 FURB105 FURB110 FURB116 FURB122 FURB129 FURB132
    FURB136 FURB157 FURB161 FURB162 FURB163 FURB164 FURB166 FURB167 FURB168 FURB169 FURB171 FURB177 FURB181 FURB187
    FURB188 FURB192 G001 G002 G003 G004 G010 G101 G201 G202 I001 I002 ICN001 ICN002 ICN003 INP001 INT001 INT002 INT003
    ISC001 ISC002 ISC003 ISC004 LOG001 LOG002 LOG004 LOG007 LOG009 LOG014 LOG015 N801 N802 N803 N804 N805 N806 N807 N811
    N812 N813 N814 N815 N816 N817 N818 N999 NPY001 NPY002 NPY003 NPY201 PD002 PD003 PD004 PD007 PD008 PD009 PD010 PD011
    PD012 PD013 PD015 PD101 PERF101 PERF102 PERF203 PERF401 PERF402 PERF403 PGH003 PGH004 PGH005 PIE790 PIE794 PIE796
    PIE800 PIE804 PIE807 PIE808 PIE810 PLC0105 PLC0131 PLC0132 PLC0205 PLC0206 PLC0207 PLC0208 PLC0414 PLC0415 PLC1802
    PLC2401 PLC2403 PLC3002 PLE0100 PLE0101 PLE0115 PLE0116 PLE0117 PLE0118 PLE0237 PLE0241 PLE0302 PLE0303 PLE0304
    PLE0305 PLE0307 PLE0308 PLE0309 PLE0604 PLE0605 PLE0643 PLE0704 PLE1132 PLE1142 PLE1205 PLE1206 PLE1300 PLE1307
    PLE1310 PLE1507 PLE1519 PLE1520 PLE1700 PLE2502 PLE2510 PLE2512 PLE2513 PLE2514 PLE2515 PLR0124 PLR0133 PLR0206
    PLR0402 PLR0911 PLR0912 PLR0913 PLR0915 PLR0917 PLR1704 PLR1708 PLR1711 PLR1714 PLR1716 PLR1722 PLR1730 PLR1733
    PLR1736 PLR2004 PLR2044 PLR5501 PLW0108 PLW0120 PLW0127 PLW0128 PLW0129 PLW0131 PLW0133 PLW0177 PLW0211 PLW0245
    PLW0406 PLW0602 PLW0603 PLW0604 PLW0642 PLW0711 PLW1501 PLW1507 PLW1508 PLW1509 PLW1510 PLW1641 PLW2101 PLW2901
    PLW3301 PT001 PT002 PT003 PT006 PT007 PT008 PT009 PT010 PT011 PT012 PT013 PT014 PT015 PT016 PT017 PT018 PT019 PT020
    PT021 PT022 PT023 PT024 PT025 PT026 PT027 PT028 PT030 PT031 PTH100 PTH101 PTH102 PTH103 PTH104 PTH105 PTH106 PTH107
    PTH108 PTH109 PTH110 PTH111 PTH112 PTH113 PTH114 PTH115 PTH116 PTH117 PTH118 PTH119 PTH120 PTH121 PTH122 PTH123
    PTH124 PTH201 PTH202 PTH203 PTH204 PTH205 PTH206 PTH207 PTH208 PTH210 PTH211 PYI001 PYI002 PYI003 PYI004 PYI005
    PYI006 PYI007 PYI008 PYI009 PYI010 PYI011 PYI012 PYI013 PYI014 PYI015 PYI016 PYI017 PYI018 PYI019 PYI020 PYI021
    PYI024 PYI025 PYI026 PYI029 PYI030 PYI032 PYI033 PYI034 PYI035 PYI036 PYI041 PYI042 PYI043 PYI044 PYI045 PYI046
    PYI047 PYI048 PYI049 PYI050 PYI051 PYI052 PYI053 PYI054 PYI055 PYI056 PYI057 PYI058 PYI059 PYI061 PYI062 PYI063
    PYI064 PYI066 Q000 Q001 Q002 Q003 Q004 RET501 RET502 RET503 RET504 RET505 RET506 RET507 RET508 RSE102 RUF001 RUF002
    RUF003 RUF005 RUF006 RUF007 RUF008 RUF009 RUF010 RUF012 RUF013 RUF015 RUF016 RUF017 RUF018 RUF019 RUF020 RUF021
    RUF022 RUF023 RUF024 RUF026 RUF028 RUF030 RUF032 RUF033 RUF034 RUF036 RUF037 RUF040 RUF041 RUF043 RUF046 RUF048
    RUF049 RUF051 RUF053 RUF057 RUF058 RUF059 RUF060 RUF061 RUF063 RUF064 RUF068 RUF100 RUF101 RUF102 RUF103 RUF104
    RUF200 S101 S102 S103 S104 S105 S106 S107 S108 S110 S112 S113 S201 S202 S301 S302 S303 S304 S305 S306 S307 S308 S310
    S311 S312 S313 S314 S315 S316 S317 S318 S319 S321 S323 S324 S501 S502 S503 S504 S505 S506 S507 S508 S509 S601 S602
    S603 S604 S605 S606 S607 S608 S609 S610 S611 S612 S701 S702 S704 SIM101 SIM102 SIM103 SIM105 SIM107 SIM108 SIM109
    SIM110 SIM112 SIM113 SIM114 SIM115 SIM116 SIM117 SIM118 SIM201 SIM202 SIM208 SIM210 SIM211 SIM212 SIM220 SIM221
    SIM222 SIM223 SIM300 SIM401 SIM905 SIM910 SIM911 SLF001 SLOT000 SLOT001 SLOT002 T100 T201 T203 TC001 TC002 TC003
    TC004 TC005 TC006 TC007 TC010 TD001 TD002 TD003 TD004 TD005 TD006 TD007 TID251 TID252 TID253 TRY002 TRY003 TRY004
    TRY201 TRY203 TRY300 TRY301 TRY400 TRY401 UP001 UP003 UP004 UP005 UP006 UP007 UP008 UP009 UP010 UP011 UP012 UP013
    UP014 UP015 UP017 UP018 UP019 UP020 UP021 UP022 UP023 UP024 UP025 UP026 UP028 UP029 UP030 UP031 UP032 UP033 UP034
    UP035 UP036 UP037 UP039 UP040 UP041 UP042 UP043 UP044 UP045 UP046 UP047 UP049 UP050 W191 W291 W292 W293 W505 W605
    YTT101 YTT102 YTT103 YTT201 YTT202 YTT203 YTT204 YTT301 YTT302 YTT303
  defaults:
    "0": >-
      E401 E402 E701 E702 E703 E711 E712 E713 E714 E721 E731 E741 E742 E743 F403 F405 F406 F722
    "1": >-
      ASYNC100 ASYNC105 ASYNC115 ASYNC116 ASYNC210 ASYNC220 ASYNC221 ASYNC222 ASYNC230 ASYNC251 B002 B003 B004 B005 B006
      B008 B009 B010 B012 B013 B014 B015 B016 B017 B018 B019 B020 B021 B022 B023 B025 B026 B029 B030 B031 B032 B033 B035
      B039 BLE001 C400 C401 C402 C403 C404 C405 C406 C408 C409 C410 C411 C413 C414 C415 C417 C418 C419 D419 DTZ001
      DTZ002 DTZ003 DTZ004 DTZ005 DTZ006 DTZ007 DTZ011 DTZ012 DTZ901 EXE001 EXE002 EXE004 EXE005 FA100 FA102 FLY002
      FURB105 FURB122 FURB129 FURB132 FURB136 FURB157 FURB161 FURB162 FURB163 FURB166 FURB167 FURB168 FURB169 FURB177
      FURB181 FURB188 FURB192 G010 G101 G201 G202 I001 INT001 INT002 INT003 ISC004 LOG001 LOG002 LOG009 LOG014 LOG015
      N999 PERF101 PERF102 PERF402 PGH005 PIE790 PIE794 PIE796 PIE800 PIE804 PIE807 PIE808 PIE810 PLC0105 PLC0131
      PLC0132 PLC0205 PLC0206 PLC0208 PLC0414 PLC3002 PLE0100 PLE0101 PLE0115 PLE0116 PLE0117 PLE0118 PLE0303 PLE0304
      PLE0305 PLE0307 PLE0308 PLE0309 PLE0604 PLE0605 PLE0643 PLE0704 PLE1132 PLE1142 PLE1205 PLE1206 PLE1300 PLE1307
      PLE1310 PLE1507 PLE1519 PLE1520 PLE1700 PLE2502 PLE2510 PLE2512 PLE2513 PLE2514 PLE2515 PLR0124 PLR0133 PLR0206
      PLR0402 PLR1704 PLR1708 PLR1711 PLR1716 PLR1722 PLR1730 PLR1733 PLR1736 PLR2044 PLW0120 PLW0127 PLW0128 PLW0129
      PLW0131 PLW0133 PLW0177 PLW0211 PLW0245 PLW0406 PLW0602 PLW0604 PLW0642 PLW0711 PLW1501 PLW1507 PLW1508 PLW1509
      PLW1510 PLW2101 PT010 PT014 PT020 PT025 PT026 PT031 PTH124 PTH210 PYI001 PYI002 PYI003 PYI004 PYI005 PYI006 PYI007
      PYI008 PYI009 PYI010 PYI012 PYI013 PYI015 PYI016 PYI017 PYI018 PYI019 PYI020 PYI025 PYI026 PYI029 PYI030 PYI032
      PYI033 PYI034 PYI035 PYI036 PYI041 PYI042 PYI043 PYI044 PYI045 PYI046 PYI047 PYI048 PYI049 PYI050 PYI052 PYI055
      PYI057 PYI058 PYI059 PYI061 PYI062 PYI063 PYI064 PYI066 RET501 RUF007 RUF008 RUF009 RUF010 RUF012 RUF013 RUF015
      RUF016 RUF017 RUF018 RUF019 RUF020 RUF022 RUF023 RUF024 RUF026 RUF028 RUF030 RUF032 RUF033 RUF034 RUF040 RUF041
      RUF046 RUF048 RUF049 RUF051 RUF053 RUF057 RUF058 RUF059 RUF063 RUF068 RUF100 RUF101 RUF200 S102 S110 S112 SIM101
      SIM102 SIM103 SIM107 SIM113 SIM114 SIM115 SIM117 SIM118 SIM201 SIM202 SIM208 SIM210 SIM211 SIM220 SIM221 SIM222
      SIM223 SIM401 SIM905 SIM911 T100 TC004 TC005 TC007 TC010 TRY002 TRY004 TRY201 TRY203 TRY401 UP001 UP003 UP004
      UP005 UP006 UP007 UP008 UP009 UP010 UP011 UP012 UP014 UP017 UP018 UP019 UP020 UP021 UP022 UP023 UP024 UP025 UP026
      UP028 UP029 UP030 UP031 UP032 UP033 UP034 UP035 UP036 UP037 UP039 UP040 UP041 UP043 UP044 UP045 UP046 UP047 UP049
      UP050 W605 YTT101 YTT102 YTT103 YTT201 YTT202 YTT203 YTT204 YTT301 YTT302 YTT303
ruff-0.15:
  defaults: {}
pyright:
  from: pyright 1.1.414
  groups:
    basic:
      "1": >-
        reportAssertAlwaysTrue reportInvalidStringEscapeSequence reportInvalidTypeVarUse reportMissingModuleSource
        reportSelfClsParameterName reportUnsupportedDunderAll reportUnusedExpression reportWildcardImportFromLibrary
      "2": >-
        analyzeUnannotatedFunctions reportAbstractUsage reportArgumentType reportAssertTypeFailure reportAssignmentType
        reportAttributeAccessIssue reportCallIssue reportGeneralTypeIssues reportInconsistentOverload reportIndexIssue
        reportInvalidTypeArguments reportInvalidTypeForm reportMissingImports reportNoOverloadImplementation
        reportOperatorIssue reportOptionalCall reportOptionalContextManager reportOptionalIterable
        reportOptionalMemberAccess reportOptionalOperand reportOptionalSubscript reportPrivateImportUsage
        reportRedeclaration reportReturnType reportTypedDictNotRequiredAccess reportUnboundVariable
        reportUndefinedVariable reportUnhashable reportUnusedCoroutine reportUnusedExcept strictParameterNoneValue
    standard:
      "2": >-
        basic reportFunctionMemberAccess reportIncompatibleMethodOverride reportIncompatibleVariableOverride
        reportOverlappingOverload reportPossiblyUnboundVariable
    strict:
      "2": >-
        reportAssertAlwaysTrue reportConstantRedefinition reportDeprecated reportDuplicateImport reportIncompleteStub
        reportInconsistentConstructor reportInvalidStringEscapeSequence reportInvalidStubStatement
        reportInvalidTypeVarUse reportMatchNotExhaustive reportMissingParameterType reportMissingTypeArgument
        reportMissingTypeStubs reportPrivateUsage reportSelfClsParameterName reportTypeCommentUsage
        reportUnknownArgumentType reportUnknownLambdaType reportUnknownMemberType reportUnknownParameterType
        reportUnknownVariableType reportUnnecessaryCast reportUnnecessaryComparison reportUnnecessaryContains
        reportUnnecessaryIsInstance reportUnsupportedDunderAll reportUntypedBaseClass reportUntypedClassDecorator
        reportUntypedFunctionDecorator reportUntypedNamedTuple reportUnusedClass reportUnusedExpression
        reportUnusedFunction reportUnusedImport reportUnusedVariable reportWildcardImportFromLibrary standard
        strictDictionaryInference strictListInference strictSetInference
clippy:
  from: clippy 0.1.95 (59807616e1 2026-04-14)
  groups:
    clippy::pedantic: >-
      clippy::assigning_clones clippy::bool_to_int_with_if clippy::borrow_as_ptr
      clippy::case_sensitive_file_extension_comparisons clippy::cast_lossless clippy::cast_possible_truncation
      clippy::cast_possible_wrap clippy::cast_precision_loss clippy::cast_ptr_alignment clippy::cast_sign_loss
      clippy::checked_conversions clippy::cloned_instead_of_copied clippy::collapsible_else_if clippy::comparison_chain
      clippy::copy_iterator clippy::decimal_bitwise_operands clippy::default_trait_access clippy::doc_broken_link
      clippy::doc_comment_double_space_linebreaks clippy::doc_link_with_quotes clippy::doc_markdown
      clippy::duration_suboptimal_units clippy::elidable_lifetime_names clippy::empty_enums clippy::enum_glob_use
      clippy::expl_impl_clone_on_copy clippy::explicit_deref_methods clippy::explicit_into_iter_loop
      clippy::explicit_iter_loop clippy::filter_map_next clippy::flat_map_option clippy::float_cmp
      clippy::fn_params_excessive_bools clippy::format_collect clippy::format_push_string
      clippy::from_iter_instead_of_collect clippy::if_not_else clippy::ignore_without_reason
      clippy::ignored_unit_patterns clippy::implicit_clone clippy::implicit_hasher
      clippy::inconsistent_struct_constructor clippy::index_refutable_slice clippy::inefficient_to_string
      clippy::inline_always clippy::into_iter_without_iter clippy::invalid_upcast_comparisons clippy::ip_constant
      clippy::items_after_statements clippy::iter_filter_is_ok clippy::iter_filter_is_some
      clippy::iter_not_returning_iterator clippy::iter_without_into_iter clippy::large_digit_groups
      clippy::large_futures clippy::large_stack_arrays clippy::large_types_passed_by_value clippy::linkedlist
      clippy::macro_use_imports clippy::manual_assert clippy::manual_ilog2 clippy::manual_instant_elapsed
      clippy::manual_is_power_of_two clippy::manual_is_variant_and clippy::manual_let_else clippy::manual_midpoint
      clippy::manual_string_new clippy::many_single_char_names clippy::map_unwrap_or clippy::match_bool
      clippy::match_same_arms clippy::match_wild_err_arm clippy::match_wildcard_for_single_variants
      clippy::maybe_infinite_iter clippy::mismatching_type_param_order clippy::missing_errors_doc
      clippy::missing_fields_in_debug clippy::missing_panics_doc clippy::must_use_candidate clippy::mut_mut
      clippy::naive_bytecount clippy::needless_bitwise_bool clippy::needless_continue clippy::needless_for_each
      clippy::needless_pass_by_value clippy::needless_raw_string_hashes clippy::no_effect_underscore_binding
      clippy::no_mangle_with_rust_abi clippy::non_std_lazy_statics clippy::option_as_ref_cloned clippy::option_option
      clippy::ptr_as_ptr clippy::ptr_cast_constness clippy::ptr_offset_by_literal clippy::pub_underscore_fields
      clippy::range_minus_one clippy::range_plus_one clippy::redundant_closure_for_method_calls clippy::redundant_else
      clippy::ref_as_ptr clippy::ref_binding_to_reference clippy::ref_option clippy::ref_option_ref
      clippy::return_self_not_must_use clippy::same_functions_in_if_condition clippy::same_length_and_capacity
      clippy::self_only_used_in_recursion clippy::semicolon_if_nothing_returned clippy::should_panic_without_expect
      clippy::similar_names clippy::single_char_pattern clippy::single_match_else clippy::stable_sort_primitive
      clippy::str_split_at_newline clippy::string_add_assign clippy::struct_excessive_bools clippy::struct_field_names
      clippy::too_many_lines clippy::transmute_ptr_to_ptr clippy::trivially_copy_pass_by_ref
      clippy::unchecked_time_subtraction clippy::unicode_not_nfc clippy::uninlined_format_args
      clippy::unnecessary_box_returns clippy::unnecessary_debug_formatting clippy::unnecessary_join
      clippy::unnecessary_literal_bound clippy::unnecessary_semicolon clippy::unnecessary_trailing_comma
      clippy::unnecessary_wraps clippy::unnested_or_patterns clippy::unreadable_literal
      clippy::unsafe_derive_deserialize clippy::unused_async clippy::unused_self clippy::used_underscore_binding
      clippy::used_underscore_items clippy::verbose_bit_mask clippy::wildcard_imports clippy::zero_sized_map_values
    clippy::nursery: >-
      clippy::as_ptr_cast_mut clippy::branches_sharing_code clippy::clear_with_drain clippy::coerce_container_to_any
      clippy::collection_is_never_read clippy::debug_assert_with_mut_call clippy::derive_partial_eq_without_eq
      clippy::doc_link_code clippy::equatable_if_let clippy::fallible_impl_from clippy::future_not_send
      clippy::imprecise_flops clippy::iter_on_empty_collections clippy::iter_on_single_items clippy::iter_with_drain
      clippy::large_stack_frames clippy::literal_string_with_formatting_args clippy::missing_const_for_fn
      clippy::needless_collect clippy::needless_pass_by_ref_mut clippy::needless_type_cast
      clippy::non_send_fields_in_send_ty clippy::nonstandard_macro_braces clippy::option_if_let_else clippy::or_fun_call
      clippy::path_buf_push_overwrite clippy::read_zero_byte_vec clippy::redundant_clone clippy::redundant_pub_crate
      clippy::search_is_some clippy::set_contains_or_insert clippy::significant_drop_in_scrutinee
      clippy::significant_drop_tightening clippy::single_option_map clippy::string_lit_as_bytes clippy::suboptimal_flops
      clippy::suspicious_operation_groupings clippy::too_long_first_doc_paragraph clippy::trailing_empty_array
      clippy::trait_duplication_in_bounds clippy::transmute_undefined_repr clippy::trivial_regex
      clippy::tuple_array_conversions clippy::type_repetition_in_bounds clippy::uninhabited_references
      clippy::unnecessary_struct_initialization clippy::unused_peekable clippy::unused_rounding clippy::use_self
      clippy::useless_let_if_seq clippy::volatile_composites clippy::while_float
    clippy::restriction: >-
      clippy::absolute_paths clippy::alloc_instead_of_core clippy::allow_attributes
      clippy::allow_attributes_without_reason clippy::arbitrary_source_item_ordering clippy::arithmetic_side_effects
      clippy::as_conversions clippy::as_pointer_underscore clippy::as_underscore clippy::assertions_on_result_states
      clippy::big_endian_bytes clippy::cfg_not_test clippy::clone_on_ref_ptr clippy::cognitive_complexity
      clippy::create_dir clippy::dbg_macro clippy::decimal_literal_representation clippy::default_numeric_fallback
      clippy::default_union_representation clippy::deref_by_slicing clippy::disallowed_script_idents
      clippy::doc_include_without_cfg clippy::doc_paragraphs_missing_punctuation clippy::else_if_without_else
      clippy::empty_drop clippy::empty_enum_variants_with_brackets clippy::empty_structs_with_brackets
      clippy::error_impl_error clippy::exhaustive_enums clippy::exhaustive_structs clippy::exit clippy::expect_used
      clippy::field_scoped_visibility_modifiers clippy::filetype_is_file clippy::float_arithmetic
      clippy::float_cmp_const clippy::fn_to_numeric_cast_any clippy::get_unwrap clippy::host_endian_bytes
      clippy::if_then_some_else_none clippy::impl_trait_in_params clippy::implicit_return clippy::indexing_slicing
      clippy::infinite_loop clippy::inline_asm_x86_att_syntax clippy::inline_asm_x86_intel_syntax
      clippy::integer_division clippy::integer_division_remainder_used clippy::iter_over_hash_type
      clippy::large_include_file clippy::let_underscore_must_use clippy::let_underscore_untyped
      clippy::little_endian_bytes clippy::lossy_float_literal clippy::map_err_ignore
      clippy::map_with_unused_argument_over_ranges clippy::mem_forget clippy::min_ident_chars
      clippy::missing_assert_message clippy::missing_asserts_for_indexing clippy::missing_docs_in_private_items
      clippy::missing_inline_in_public_items clippy::missing_trait_methods clippy::mixed_read_write_in_expression
      clippy::mod_module_files clippy::module_name_repetitions clippy::modulo_arithmetic clippy::multiple_inherent_impl
      clippy::multiple_unsafe_ops_per_block clippy::mutex_atomic clippy::mutex_integer clippy::needless_raw_strings
      clippy::non_ascii_literal clippy::non_zero_suggestions clippy::panic clippy::panic_in_result_fn
      clippy::partial_pub_fields clippy::pathbuf_init_then_push clippy::pattern_type_mismatch clippy::pointer_format
      clippy::precedence_bits clippy::print_stderr clippy::print_stdout clippy::pub_use clippy::pub_with_shorthand
      clippy::pub_without_shorthand clippy::question_mark_used clippy::rc_buffer clippy::rc_mutex
      clippy::redundant_test_prefix clippy::redundant_type_annotations clippy::ref_patterns
      clippy::renamed_function_params clippy::rest_pat_in_fully_bound_structs clippy::return_and_then
      clippy::same_name_method clippy::self_named_module_files clippy::semicolon_inside_block
      clippy::semicolon_outside_block clippy::separated_literal_suffix clippy::shadow_reuse clippy::shadow_same
      clippy::shadow_unrelated clippy::single_call_fn clippy::single_char_lifetime_names clippy::std_instead_of_alloc
      clippy::std_instead_of_core clippy::str_to_string clippy::string_add clippy::string_lit_chars_any
      clippy::string_slice clippy::suspicious_xor_used_as_pow clippy::tests_outside_test_module clippy::todo
      clippy::try_err clippy::undocumented_unsafe_blocks clippy::unimplemented clippy::unnecessary_safety_comment
      clippy::unnecessary_safety_doc clippy::unnecessary_self_imports clippy::unneeded_field_pattern clippy::unreachable
      clippy::unseparated_literal_suffix clippy::unused_result_ok clippy::unused_trait_names clippy::unwrap_in_result
      clippy::unwrap_used clippy::use_debug clippy::verbose_file_reads clippy::wildcard_enum_match_arm
    clippy::cargo: >-
      clippy::cargo_common_metadata clippy::multiple_crate_versions clippy::negative_feature_names
      clippy::redundant_feature_names clippy::wildcard_dependencies
    allowed-by-default: >-
      absolute_paths_not_starting_with_crate ambiguous_negative_literals closure_returning_async_block
      deprecated_in_future deprecated_safe_2024 deref_into_dyn_supertrait edition_2024_expr_fragment_specifier
      elided_lifetimes_in_paths explicit_outlives_requirements ffi_unwind_calls fuzzy_provenance_casts if_let_rescope
      impl_trait_overcaptures impl_trait_redundant_captures keyword_idents_2018 keyword_idents_2024 let_underscore_drop
      linker_messages lossy_provenance_casts macro_use_extern_crate meta_variable_misuse missing_copy_implementations
      missing_debug_implementations missing_docs missing_unsafe_on_extern multiple_supertrait_upcastable
      must_not_suspend non_ascii_idents non_exhaustive_omitted_patterns redundant_imports redundant_lifetimes
      resolving_to_items_shadowing_supertrait_items rust_2021_incompatible_closure_captures
      rust_2021_incompatible_or_patterns rust_2021_prefixes_incompatible_syntax rust_2021_prelude_collisions
      rust_2024_guarded_string_incompatible_syntax rust_2024_incompatible_pat rust_2024_prelude_collisions
      shadowing_supertrait_items single_use_lifetimes tail_expr_drop_order trivial_casts trivial_numeric_casts
      unit_bindings unnameable_types unqualified_local_imports unreachable_pub unsafe_attr_outside_unsafe unsafe_code
      unsafe_op_in_unsafe_fn unstable_features unused_crate_dependencies unused_extern_crates unused_import_braces
      unused_lifetimes unused_macro_rules unused_qualifications unused_results variant_size_differences
