function s(e,r){return{...r,...e(t=>r?.shared[t])}}async function c(e,{host:r},t){let o=(await r.getModel(e)).get("source"),i=URL.createObjectURL(new Blob([o],{type:"text/javascript"})),{default:n}=await import(i);return URL.revokeObjectURL(i),s(n,t)}
function a({model:e,el:r}){let t=[],o=()=>{r.classList.remove(...t),t=e.get("_dom_classes")??[],r.classList.add(...t)};e.on("change:_dom_classes",o),o()}async function d(e){a(e),globalThis.tableoddsScripts??=
{};let r=globalThis.tableoddsScripts,t;for(let i of e.model.get("_scripts"))r[i]??=c(i,e,t),t=await r[i];let o=t?.views[e.model.get("_view")];if(!t||!o)throw new Error("This widget has no view. Restar\
t the kernel, and run all.");return t.mount(e.model,e.el,o)}var m={render:d};export{m as default};
